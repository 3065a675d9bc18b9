// Threading: each layer is split into shards by hash. A thread reads its own shards of one layer,
// and gathers what it has to add to each shard of the next. It adds a batch at a time, under that
// shard's mutex. There are more shards than threads, so they rarely meet.

#include "core/solver/enumeration/count.hpp"

#include <deque>
#include <mutex>
#include <utility>

#include "core/solver/enumeration/big_count.hpp"
#include "core/solver/enumeration/jump_generator.hpp"
#include "core/solver/enumeration/position_map.hpp"
#include "core/solver/parallel.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t batch_size = 256;
constexpr int shards_for_threads = 8;

template <class Board>
class Counter {
public:
    Counter(const Problem& problem, const TableReader* table, EnumerationBudget& budget)
        : problem_(problem), images_(problem), threads_(budget.threads()) {
        const int shards = threads_ > 1 ? shards_for_threads : 1;
        for (int i = 0; i < shards; ++i) shards_.emplace_back(budget.part(shards));
        for (int i = 0; i < threads_; ++i) workers_.emplace_back(problem, table, budget);
    }

    std::string count() {
        const auto start = static_cast<Word>(problem_.start);
        (*shards_[shard_of(start)].layer)[start][0] = 1;
        const int jumps = problem_.jumps_left(start);
        const bool is_mirrored = problem_.goals == std::vector{start ^ problem_.all_holes()};
        for (int played = 0; played < jumps; ++played) {
            const std::size_t digits = digits_of_next_layer();
            on_shards([&](Shard& shard, Worker&) { shard.begin_next(digits); });
            on_shards([&](Shard& shard, Worker& worker) { expand(*shard.layer, worker); });
            if (is_mirrored && played == (jumps - 1) / 2 && digits == 1) {
                return join_halves(jumps % 2 == 1 ? &Shard::layer : &Shard::next);
            }
            on_shards([](Shard& shard, Worker&) { shard.move_on(); });
        }

        std::vector<std::uint64_t> total(shards_.front().layer->value_words() + 1);
        for (const Shard& shard : shards_) {
            shard.layer->for_each([&](Word pegs, Digits ways) {
                if (problem_.is_goal(pegs)) add_to(total, ways);
            });
        }
        return to_decimal(std::move(total));
    }

private:
    using Word = typename Board::Word;
    /// Positions after some number of jumps, and the ways to reach each.
    using Layer = PositionMap<Word>;

    /// Positions on their way into a shard, and the ways to add to each.
    struct Batch {
        std::size_t size = 0;
        std::array<Word, batch_size> pegs;
        std::array<const std::uint64_t*, batch_size> ways;
    };

    struct alignas(64) Shard {
        explicit Shard(const EnumerationBudget& share) : budget(share) {
            layer.emplace(1, 1, budget);
        }

        void begin_next(std::size_t digits) {
            // Layers grow by less and less, so the last growth is a fair bound on the next.
            const std::size_t size = std::max<std::size_t>(layer->size(), 1);
            const std::size_t expected = size * size / std::exchange(last_size, size);
            next.emplace(digits, std::min(expected, 8 * size), budget, layer->bytes());
        }

        void add(Batch& batch) {
            constexpr std::size_t ahead = 16;
            const std::size_t digits = layer->value_words();
            const std::size_t size = std::exchange(batch.size, 0);
            const std::lock_guard lock(mutex);
            for (std::size_t i = 0; i < size + ahead; ++i) {
                if (i < size) next->prefetch(batch.pegs[i]);
                if (i >= ahead)
                    add_to((*next)[batch.pegs[i - ahead]], {batch.ways[i - ahead], digits});
            }
        }

        void move_on() {
            layer = std::exchange(next, std::nullopt);
            layer->pack();
            highest_digit = 0;
            layer->for_each(
                [&](Word, Digits ways) { highest_digit = std::max(highest_digit, ways.back()); });
        }

        EnumerationBudget budget;
        std::optional<Layer> layer;
        std::optional<Layer> next;
        std::size_t last_size = 1;
        std::uint64_t highest_digit = 1;
        std::mutex mutex;
    };

    /// What each thread has to itself.
    struct alignas(64) Worker {
        Worker(const Problem& problem, const TableReader* table, const EnumerationBudget& whole)
            : budget(whole), generator(problem, table) {}

        EnumerationBudget budget;
        JumpGenerator<Board> generator;
        std::array<Batch, shards_for_threads> batches;
        std::array<std::uint64_t, 3> wins{};
    };

    std::size_t shard_of(Word pegs) const { return hash(pegs) >> 8 & (shards_.size() - 1); }

    template <class Work>
    void on_shards(Work work) {
        std::atomic<std::size_t> taken = 0;
        const auto take_shards = [&](int thread) {
            for (std::size_t i; (i = taken++) < shards_.size();) work(shards_[i], workers_[thread]);
        };
        const bool is_worth_threads = shards_.front().layer->size() > batch_size;
        is_worth_threads ? run_together(threads_, take_shards) : take_shards(0);
    }

    void expand(const Layer& layer, Worker& worker) {
        using Listed = typename JumpGenerator<Board>::Listed;
        const auto play = [&](Listed& listed, const std::uint64_t* ways) {
            const auto images = images_.of(listed.pegs);
            for (const int jump : worker.generator.sift(listed)) {
                const Word child = images_.least_after(images, jump);
                const std::size_t shard = shard_of(child);
                Batch& batch = worker.batches[shard];
                batch.pegs[batch.size] = child;
                batch.ways[batch.size] = ways;
                if (++batch.size == batch_size) shards_[shard].add(batch);
            }
        };
        // Each position is played once the next is listed, by when its part of the table has come.
        std::array<Listed, 2> listed;
        std::size_t turn = 0;
        const std::uint64_t* waiting = nullptr;
        layer.for_each(worker.budget, [&](Word pegs, Digits ways) {
            worker.generator.list(pegs, listed[turn]);
            turn ^= 1;
            if (waiting != nullptr) play(listed[turn], waiting);
            waiting = ways.data();
        });
        if (waiting != nullptr) play(listed[turn ^ 1], waiting);
        for (std::size_t i = 0; i < shards_.size(); ++i) shards_[i].add(worker.batches[i]);
    }

    /// If the finish is the start's complement, the ways from a position to the finish are, read
    /// backwards, those from the start to the position's complement. `next` has the complements of
    /// the positions in `first_half`.
    std::string join_halves(std::optional<Layer> Shard::*first_half) {
        on_shards([&](Shard& shard, Worker& worker) {
            (shard.*first_half)->for_each([&](Word pegs, Digits ways) {
                const auto images = images_.of(pegs ^ static_cast<Word>(problem_.all_holes()));
                const Word opposite = images_.least(images);
                const Wide wins = Wide{ways[0] / images_.count_distinct(images)} *
                                  shards_[shard_of(opposite)].next->at(opposite)[0];
                add_to(worker.wins, std::array{low_half(wins), high_half(wins)});
            });
        });
        std::vector<std::uint64_t> total(3);
        for (const Worker& worker : workers_) add_to(total, worker.wins);
        return to_decimal(std::move(total));
    }

    /// Enough digits for any entry of the next layer, so that no sum can overflow. A position has
    /// at most one way in for each jump on the board, and an entry stands for at most one position
    /// for each symmetry.
    std::size_t digits_of_next_layer() const {
        std::uint64_t highest = 0;
        for (const Shard& shard : shards_) highest = std::max(highest, shard.highest_digit);
        const Wide bound = (Wide{highest} + 1) * problem_.jumps.size() * problem_.symmetries.size();
        return shards_.front().layer->value_words() + (high_half(bound) != 0 ? 1 : 0);
    }

    const Problem& problem_;
    const Images<Word> images_;
    const int threads_;
    std::deque<Shard> shards_;
    std::deque<Worker> workers_;
};

}  // namespace

std::string count_solutions(const Problem& problem, const TableReader* table,
                            EnumerationBudget& budget) {
    return with_bitboard(
        problem, [&]<class Board>() { return Counter<Board>(problem, table, budget).count(); });
}

}  // namespace pegd::solver
