#include "tests/bench/solver/textbook.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace pegd::test {
namespace {

class Textbook {
public:
    Textbook(const Position& position, const Budget& budget)
        : holes_(position.holes.begin(), position.holes.end()),
          target_(position.goal.is_anywhere() ? ~0ULL : bits_of(position.goal.diamonds())),
          budget_(budget) {
        for (const auto [from, over, to] : position.possible_jumps()) {
            jumps_.push_back({bits_of({from, over}), bits_of({to})});
        }
    }

    std::uint64_t bits_of(const HoleSet& set) const {
        std::uint64_t bits = 0;
        for (const Hole hole : set)
            bits |= 1ULL << (std::ranges::find(holes_, hole) - holes_.begin());
        return bits;
    }

    Verdict search(std::uint64_t pegs) {
        if (std::has_single_bit(pegs) && (pegs & target_) != 0) return Verdict::winnable;
        if (lost_.contains(pegs)) return Verdict::lost;
        if (++steps_ % 1024 == 0 && budget_.is_spent()) return Verdict::unknown;
        for (const auto [taken, landing] : jumps_) {
            if ((pegs & (taken | landing)) != taken) continue;
            const Verdict verdict = search(pegs ^ taken ^ landing);
            if (verdict != Verdict::lost) return verdict;
        }
        lost_.insert(pegs);
        return Verdict::lost;
    }

private:
    struct Masks {
        std::uint64_t taken;
        std::uint64_t landing;
    };

    std::vector<Hole> holes_;
    std::uint64_t target_;
    const Budget& budget_;
    std::vector<Masks> jumps_;
    std::unordered_set<std::uint64_t> lost_;
    unsigned steps_ = 0;
};

}  // namespace

Verdict textbook_solve(const Position& position, const Budget& budget) {
    Textbook textbook(position, budget);
    return textbook.search(textbook.bits_of(position.pegs));
}

bool textbook_analyze(const Position& position, const Budget& budget) {
    Textbook textbook(position, budget);
    return std::ranges::none_of(position.legal_jumps(), [&](Jump jump) {
        return textbook.search(textbook.bits_of(position.after(jump).pegs)) == Verdict::unknown;
    });
}

}  // namespace pegd::test
