#include "core/solver/engine.hpp"

#include <map>

#include "core/board/refusal.hpp"

namespace pegd {
namespace {

struct Spent {};

/// Counts wins by trying every jump, once for each position.
class Exhaustive {
public:
    Exhaustive(const Budget& budget, std::size_t memory) : budget_(budget), memory_(memory) {}

    std::uint64_t wins(const Position& position) {
        if (position.is_won()) return 1;
        if (const auto found = known_.find(position.pegs); found != known_.end()) {
            return found->second;
        }
        if (budget_.is_spent() || known_.size() * 80 > memory_) throw Spent{};
        std::uint64_t total = 0;
        for (const Jump jump : position.legal_jumps()) {
            if (__builtin_add_overflow(total, wins(position.after(jump)), &total)) throw Spent{};
        }
        return known_[position.pegs] = total;
    }

    /// The win in the fewest moves, given the hole where the last jump landed.
    std::vector<Jump> best_line(const Position& position, std::optional<Jump> last) {
        if (budget_.is_spent()) throw Spent{};
        std::vector<Jump> best;
        for (const Jump jump : position.legal_jumps()) {
            if (wins(position.after(jump)) == 0) continue;
            std::vector<Jump> line = best_line(position.after(jump), jump);
            if (last) line.insert(line.begin(), *last);
            if (best.empty() || count_moves(line) < count_moves(best)) best = line;
        }
        if (best.empty() && last) best.push_back(*last);
        return best;
    }

private:
    const Budget& budget_;
    std::size_t memory_;
    std::map<HoleSet, std::uint64_t> known_;
};

Verdict verdict_of(std::uint64_t wins) {
    return wins > 0 ? Verdict::winnable : Verdict::lost;
}

}  // namespace

struct Engine::Shared {
    EngineOptions options;
};

Engine::Engine(const EngineOptions& options) : shared_(new Shared{options}) {}
Engine::~Engine() = default;

Solution Engine::solve(const Position& position, const Budget& budget) try {
    Exhaustive search(budget, shared_->options.memory);
    if (search.wins(position) == 0) return {Verdict::lost, {}, Message{"lost.searched"}};
    Solution solution{Verdict::winnable};
    for (Position now = position; !now.is_won(); now = now.after(solution.jumps.back())) {
        for (const Jump jump : now.legal_jumps()) {
            if (search.wins(now.after(jump)) == 0) continue;
            solution.jumps.push_back(jump);
            break;
        }
    }
    return solution;
} catch (const Spent&) {
    return {Verdict::unknown, {}, Message{"unknown.time"}};
}

Analysis Engine::analyze(const Position& position, const Budget& budget) {
    Exhaustive search(budget, shared_->options.memory);
    Analysis analysis;
    for (const Jump jump : position.legal_jumps()) analysis.jumps.push_back({jump});
    try {
        analysis.verdict = verdict_of(search.wins(position));
        for (auto& [jump, verdict] : analysis.jumps) {
            verdict = verdict_of(search.wins(position.after(jump)));
        }
        if (analysis.verdict == Verdict::lost) analysis.reason = Message{"lost.searched"};
    } catch (const Spent&) {
        analysis.reason = Message{"unknown.time"};
    }
    return analysis;
}

SolutionCount Engine::count(const Position& position, const Budget& budget) try {
    return {std::to_string(Exhaustive(budget, shared_->options.memory).wins(position))};
} catch (const Spent&) {
    return {std::nullopt, Message{"unknown.time"}};
}

Solution Engine::solve_in_fewest_moves(const Position& position, const Budget& budget) try {
    if (position.holes.size() > 25)
        throw PastLimit(Message{"fewest.too-large"}.with("limit", 25), 25);
    Exhaustive search(budget, shared_->options.memory);
    if (search.wins(position) == 0) return {Verdict::lost, {}, Message{"lost.searched"}};
    return {Verdict::winnable, search.best_line(position, std::nullopt)};
} catch (const Spent&) {
    return {Verdict::unknown, {}, Message{"unknown.time"}};
}

bool Engine::wants_table(const Position&) const {
    return false;
}

void Engine::prepare_table(const Position&, const Budget&) {}

}  // namespace pegd
