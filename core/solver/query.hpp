#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/priority.hpp"
#include "core/solver/recent_verdicts.hpp"
#include "core/solver/table/table_pool.hpp"

namespace pegd::solver {

/// What all of an engine's searches share.
struct Resources {
    explicit Resources(const EngineOptions& options)
        : threads(options.threads),
          memory(options.memory, options.pages,
                 {[this] { return tables.evict(); }, [this] { return priority.preempt(); }}),
          tables(memory, options) {}

    const int threads;
    Priority priority;
    Memory memory;
    TablePool tables;
    RecentVerdicts verdicts;
    /// Held by the one enumeration that may wait for memory while it holds some. Two could wait for
    /// each other.
    std::mutex large_enumeration;
};

/// The work on one request. It chooses between searching and a table.
class Query {
public:
    /// Work that is worth nothing until it is finished. The table may be null.
    using Enumeration = std::function<void(const TableReader* table, EnumerationBudget& limits)>;

    Query(Resources& resources, const Position& position, const Budget& budget);

    const Problem& problem() const { return problem_; }

    /// The verdict on the position itself, with whichever win is at hand.
    Root decide();

    /// The same, with the win that the repeatable search finds.
    Root solve();

    /// Verdicts on the positions after its jumps.
    void judge(std::span<Root> roots);

    /// A line that leaves so many pegs anywhere.
    Root solve_leaving(int pegs);

    /// Replaces a win by the shortest that it can find. False unless that is proven the shortest.
    bool shorten(Path& win, std::optional<Hole> last_landed);

    /// Replaces a win by one that is made of the macros as far as it can find.
    void prefer(std::span<const Path> macros, Path& win);

    /// Gives the enumeration a table if one can be had, and waits for memory. False if the budget
    /// ran out.
    bool enumerate(const Enumeration& enumeration);

    /// The same with no table, and with only the memory that is free.
    bool enumerate_now(const Enumeration& enumeration);

    Message why_lost() const { return solver::why_lost(position_, problem_); }
    Message why_unknown() const { return solver::why_unknown(shortage_, budget_); }

private:
    using Clock = Budget::Clock;

    /// Whether one answer is wanted, or many, which a table gives for the price of one.
    enum class Demand { one, many };

    Root repeatable_line(const Problem& problem, Root known, const std::function<Root()>& decide);
    void recall(std::span<Root> roots);
    void remember(std::span<const Root> roots);
    void answer(std::span<Root> roots, Demand demand);
    void search_or_obtain_table(std::span<Root> roots, Demand demand);
    bool search(std::span<Root> roots, const Budget& budget, int threads);
    std::shared_ptr<const Table> race(std::span<Root> roots);
    std::optional<Clock::duration> time_to_search_first(Demand demand) const;
    bool may_obtain_table() const;
    void use(std::shared_ptr<const Table> table);
    std::unique_lock<std::mutex> queue_for_memory(const Budget& budget);
    bool attempt(const Enumeration& enumeration, EnumerationBudget::Limits limits,
                 const Budget& budget);

    Resources& resources_;
    const Position& position_;
    const Budget& budget_;
    const Problem problem_;
    const int threads_;
    /// Nothing if no table could serve.
    std::optional<TableKey> key_;
    std::shared_ptr<const Table> table_;
    std::optional<TableReader> reader_;
    Shortage shortage_ = Shortage::time;
};

}  // namespace pegd::solver
