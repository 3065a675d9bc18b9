#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "core/solver/instruction_set.hpp"
#include "core/solver/page_allocator.hpp"
#include "core/solver/solver.hpp"
#include "core/solver/table_store.hpp"

namespace pegd {

namespace solver {
struct Resources;
}

struct EngineOptions {
    /// In bytes, for all searches and tables together.
    std::size_t memory = std::size_t{256} << 20;
    /// How many threads work on one request, counting the caller's.
    int threads = 2;
    /// Both are optional, and must outlive the engine.
    TableStore* store = nullptr;
    PageAllocator* pages = nullptr;
    /// By default, the fastest that this processor can run.
    std::optional<InstructionSet> instructions;
};

/// The solver: it picks its strategy by the position. docs/internals/solver.md explains them.
class Engine : public Solver {
public:
    explicit Engine(const EngineOptions& options = {});
    ~Engine() override;

    Solution solve(const Position& position, const Budget& budget) override;
    Analysis analyze(const Position& position, const Budget& budget) override;
    Solution decide(const Position& position, const Budget& budget) override;
    Solution finish_in_fewest_moves(const Position& position, std::optional<Hole> last_landed,
                                    const Budget& budget) override;
    Solution solve_by_macros(std::span<const std::vector<Jump>> macros, const Position& position,
                             const Budget& budget) override;
    Solution solve_leaving(int pegs, const Position& position, const Budget& budget) override;
    SolutionCount count(const Position& position, const Budget& budget) override;
    SolutionCount count_distinct(const Position& position, const Budget& budget) override;
    std::optional<Survey> survey(const Position& position, std::size_t most_positions,
                                 const Budget& budget) override;
    std::optional<Deadlocks> confirm(const Deadlocks& suspected, const Position& position,
                                     std::size_t most_positions, const Budget& budget) override;

    /// Whether a complete table would help a game from here, fits the memory budget, and is
    /// neither in memory nor on its way. Quick, and waits for nothing.
    bool wants_table(const Position& position) const;

    /// Loads or builds the table for this board and goal. Searches may run meanwhile.
    /// The budget must not be `at_once`.
    void prepare_table(const Position& position, const Budget& budget);

    /// Gives back the memory of tables that have gone unused for so long, whole or not. The table
    /// of `in_play` counts as used. Waits for nothing.
    void release_idle_tables(Budget::Clock::duration idle, const Position* in_play = nullptr);

private:
    std::unique_ptr<solver::Resources> resources_;
};

}  // namespace pegd
