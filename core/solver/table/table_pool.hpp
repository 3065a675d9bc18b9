#pragma once

#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>

#include "core/solver/engine.hpp"
#include "core/solver/table/table_builder.hpp"

namespace pegd::solver {

/// The tables in memory, and those on their way. Safe to use from several threads.
class TablePool {
public:
    using Clock = Budget::Clock;

    TablePool(Memory& memory, const EngineOptions& options) : memory_(memory), options_(options) {}

    /// These four wait for no search and touch no file.
    bool is_empty();
    std::shared_ptr<const Table> find(const TableKey& key);
    bool has_or_expects(const TableKey& key);
    bool can_build(const TableKey& key) const;

    /// Roughly how long `obtain` would take.
    Clock::duration cost(const TableKey& key) const;

    /// Finds, loads or builds a table, or waits for the thread that is doing so. Null if the budget
    /// ran out; an unfinished table is then kept for the next caller to go on with.
    /// Needs `can_build(key)`, and a budget that is not `at_once`.
    std::shared_ptr<const Table> obtain(const TableKey& key, const Budget& budget);

    /// Drops the least recently used table that nobody is using, or has used since the given
    /// time. False if there is none.
    bool evict(Clock::time_point unused_since = Clock::time_point::max());

private:
    struct Entry {
        TableKey key;
        std::shared_ptr<const Table> table;
        std::unique_ptr<TableBuilder> unfinished;
        /// A thread is loading or building it, and only that thread may touch `unfinished`.
        bool busy = false;
        Clock::time_point used = Clock::now();
    };
    class Claim;

    Entry* touch(const TableKey& key);
    TableStore* store_for(const TableShape& shape) const;
    std::optional<std::size_t> stored_size(const TableShape& shape) const;
    std::unique_ptr<TableStore::Claim> claim_in_store(const TableShape& shape,
                                                      const Budget& budget);
    std::optional<Table> load(const TableShape& shape, const Budget& budget);
    std::optional<Table> build(const TableShape& shape, Entry& entry, const Budget& budget);

    Memory& memory_;
    const EngineOptions options_;
    std::mutex mutex_;
    std::condition_variable claim_ended_;
    /// The most recently used first.
    std::list<Entry> entries_;
};

}  // namespace pegd::solver
