#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/search/portfolio.hpp"
#include "core/solver/table/table_pool.hpp"

namespace pegd::solver {

/// What all of an engine's searches share.
struct Resources {
    explicit Resources(const EngineOptions& options)
        : memory(options.memory, options.pages, [this] { return tables.evict(); }),
          tables(memory, options) {}

    Memory memory;
    TablePool tables;
    /// Held by the one enumeration that may wait for memory while it holds some. Two could wait for
    /// each other.
    std::mutex large_enumeration;
};

/// The work on one request. It chooses between searching and a table.
class Query {
public:
    /// Work that visits every position on a winning path. The table may be null.
    using Enumeration = std::function<void(const TableReader* table, EnumerationBudget& limits)>;

    Query(Resources& resources, const Position& position, const Budget& budget);

    const Problem& problem() const { return problem_; }

    /// The verdict on the position itself, with a solution if it is winnable.
    Root solve();

    /// Verdicts on positions that can come of it.
    void judge(std::span<Root> roots);

    /// False if the budget ran out.
    bool enumerate(const Enumeration& enumeration);

    Message why_lost() const { return solver::why_lost(position_, problem_); }
    Message why_unknown() const { return solver::why_unknown(shortage_, budget_); }

private:
    using Clock = Budget::Clock;

    /// Whether one answer is wanted, or many, which a table gives for the price of one.
    enum class Demand { one, many };

    void answer(std::span<Root> roots, Demand demand);
    bool search(std::span<Root> roots, const Budget& budget);
    std::shared_ptr<const Table> race(std::span<Root> roots);
    std::optional<Clock::duration> time_to_search_first(Demand demand) const;
    bool may_obtain_table() const;
    void use(std::shared_ptr<const Table> table);
    bool attempt(const Enumeration& enumeration, std::size_t room);

    Resources& resources_;
    const Position& position_;
    const Budget& budget_;
    const Problem problem_;
    /// Nothing if no table could serve.
    std::optional<TableKey> key_;
    std::shared_ptr<const Table> table_;
    std::optional<TableReader> reader_;
    Shortage shortage_ = Shortage::time;
};

}  // namespace pegd::solver
