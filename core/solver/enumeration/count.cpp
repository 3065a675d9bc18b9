#include "core/solver/enumeration/count.hpp"

#include "core/solver/enumeration/big_count.hpp"
#include "core/solver/enumeration/jump_generator.hpp"
#include "core/solver/enumeration/position_map.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t batch_size = 128;

template <class Board>
class Counter {
public:
    Counter(const Problem& problem, const TableReader* table, EnumerationBudget& budget)
        : problem_(problem), images_(problem), generator_(problem, table), budget_(budget) {}

    std::string count() {
        Layer layer(1, 1, budget_);
        layer[static_cast<Word>(problem_.start)][0] = 1;
        for (int left = problem_.jumps_left(problem_.start); left > 0; --left)
            layer = advance(layer);

        std::vector<std::uint64_t> total(layer.value_words() + 1);
        layer.for_each([&](Word pegs, Digits ways) {
            if (problem_.is_goal(pegs)) add_to(total, ways);
        });
        return to_decimal(std::move(total));
    }

private:
    using Word = typename Board::Word;
    /// The positions after some number of jumps, and the ways to reach each.
    using Layer = PositionMap<Word>;

    Layer advance(Layer& layer) {
        layer.pack();
        // Layers grow by less and less, so the last growth is a fair bound on the next.
        const std::size_t expected = layer.size() * layer.size() / last_size_;
        last_size_ = std::max<std::size_t>(layer.size(), 1);
        Layer next(digits_after(layer), expected, budget_, layer.bytes());
        std::vector<int> jumps;
        // Entries are fetched as they are found and added to in batches, to hide the wait.
        std::vector<std::pair<Word, Digits>> batch;
        const auto add_batch = [&] {
            for (const auto& [child, ways] : batch) add_to(next[child], ways);
            batch.clear();
        };
        layer.for_each([&](Word pegs, Digits ways) {
            if (batch.size() >= batch_size) add_batch();
            generator_.generate(pegs, jumps);
            const auto images = images_.of(pegs);
            for (const int jump : jumps) {
                next.prefetch(batch.emplace_back(images_.least_after(images, jump), ways).first);
            }
        });
        add_batch();
        return next;
    }

    /// Enough digits for any entry of the next layer, so that no sum can overflow. A position has
    /// at most one way in for each jump on the board, and an entry stands for at most one position
    /// for each symmetry.
    std::size_t digits_after(const Layer& layer) const {
        std::uint64_t highest = 0;
        layer.for_each([&](Word, Digits ways) { highest = std::max(highest, ways.back()); });
        const Wide bound = (Wide{highest} + 1) * problem_.jumps.size() * problem_.symmetries.size();
        return layer.value_words() + (high_half(bound) != 0 ? 1 : 0);
    }

    const Problem& problem_;
    const Images<Word> images_;
    JumpGenerator<Board> generator_;
    EnumerationBudget& budget_;
    std::size_t last_size_ = 1;
};

}  // namespace

std::string count_solutions(const Problem& problem, const TableReader* table,
                            EnumerationBudget& budget) {
    return with_bitboard(
        problem, [&]<class Board>() { return Counter<Board>(problem, table, budget).count(); });
}

}  // namespace pegd::solver
