// The tables in memory, in order of use. An entry is in one of three states:
//
//   busy       one thread has claimed it, and is loading or building the table
//   ready      it has its table, which callers share
//   paused     its claim ended without a table. The next caller goes on with what was built
//
// So a table is built once however many want it, and work that a deadline cut short is not lost.
// An entry can be evicted unless it is busy or a caller still holds its table.
//
// Threading: the mutex guards the list, and each entry's `table` and `busy`. It is never held while
// loading, building, saving or allocating: those are slow, and `Memory` calls back into `evict`.
// New holders of a table are made only under the mutex, so a use count of 1 seen there cannot rise.

#include "core/solver/table/table_pool.hpp"

#include <algorithm>
#include <cassert>

namespace pegd::solver {
namespace {

using namespace std::chrono_literals;

/// The memory budget does not count small tables, so their number is limited instead.
constexpr std::size_t most_entries = 12;

/// Round figures from `bench_solver`. They only choose between strategies, so need not be exact.
constexpr auto time_to_build_a_tile = 32us;
constexpr auto time_to_load_a_tile = 2us;
constexpr int portable_slowdown = 2;

InstructionSet instructions_of(const EngineOptions& options) {
    return options.instructions.value_or(usable_instruction_sets().back());
}

}  // namespace

/// Marks an entry busy, and wakes those who wait for it however the work ends.
class TablePool::Claim {
public:
    /// Lets go of the lock for as long as the claim lasts.
    Claim(TablePool& pool, Entry& entry, std::unique_lock<std::mutex>& lock)
        : pool_(pool), entry_(entry), lock_(lock) {
        assert(lock_.owns_lock() && !entry_.busy && !entry_.table);
        entry_.busy = true;
        lock_.unlock();
    }
    Claim(const Claim&) = delete;
    ~Claim() {
        lock_.lock();
        entry_.busy = false;
        entry_.used = Clock::now();
        pool_.claim_ended_.notify_all();
    }

private:
    TablePool& pool_;
    Entry& entry_;
    std::unique_lock<std::mutex>& lock_;
};

bool TablePool::is_empty() {
    const std::lock_guard lock(mutex_);
    return entries_.empty();
}

std::shared_ptr<const Table> TablePool::find(const TableKey& key) {
    const std::lock_guard lock(mutex_);
    const Entry* entry = touch(key);
    return entry != nullptr ? entry->table : nullptr;
}

bool TablePool::has_or_expects(const TableKey& key) {
    const std::lock_guard lock(mutex_);
    const Entry* entry = touch(key);
    return entry != nullptr && (entry->table || entry->busy);
}

bool TablePool::can_build(const TableKey& key) const {
    return key.holes.size() <= TableShape::most_holes &&
           TableBuilder::bytes_for(TableShape(key)) <=
               std::max(memory_.limit(), Memory::small_block);
}

TablePool::Clock::duration TablePool::cost(const TableKey& key) const {
    const TableShape shape(key);
    if (const auto size = stored_size(shape)) return time_to_load_a_tile * (*size / sizeof(Tile));
    const bool portable = instructions_of(options_) == InstructionSet::portable;
    return time_to_build_a_tile * shape.tiles() * (portable ? portable_slowdown : 1) /
           std::max(options_.threads, 1);
}

std::shared_ptr<const Table> TablePool::obtain(const TableKey& key, const Budget& budget) {
    assert(!budget.at_once && can_build(key));
    std::unique_lock lock(mutex_);
    Entry* entry = touch(key);
    for (; entry != nullptr && entry->busy; entry = touch(key)) {
        if (budget.is_spent()) return nullptr;
        memory_.hurry(budget);
        claim_ended_.wait_for(lock, poll_interval);
    }
    if (entry == nullptr) entry = &entries_.emplace_front(Entry{key});
    if (entry->table) return entry->table;

    const TableShape shape(key);
    const bool crowded = entries_.size() > most_entries;
    std::optional<Table> made;
    bool is_new = false;
    std::unique_ptr<TableStore::Claim> sole_builder;
    {
        const Claim claim(*this, *entry, lock);
        if (crowded) evict();
        if (!entry->unfinished) made = load(shape, budget);
        if (!made && !budget.is_spent()) {
            sole_builder = claim_in_store(shape, budget);
            // The daemon that had the claim may have saved it meanwhile.
            if (!entry->unfinished) made = load(shape, budget);
        }
        is_new = !made;
        if (is_new) made = build(shape, *entry, budget);
    }
    if (!made) return nullptr;
    auto table = entry->table = std::make_shared<const Table>(std::move(*made));
    lock.unlock();

    TableStore* const store = store_for(shape);
    if (is_new && store != nullptr) store->save(key.text(), table->bytes(), budget);
    return table;
}

bool TablePool::evict(Clock::time_point unused_since) {
    // Declared first, so that its memory is freed after the lock.
    std::list<Entry> evicted;
    const std::lock_guard lock(mutex_);
    const auto idle = std::find_if(entries_.rbegin(), entries_.rend(), [&](const Entry& entry) {
        return !entry.busy && entry.table.use_count() <= 1 && entry.used < unused_since;
    });
    if (idle != entries_.rend()) evicted.splice(evicted.end(), entries_, std::prev(idle.base()));
    return !evicted.empty();
}

TablePool::Entry* TablePool::touch(const TableKey& key) {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found);
    found->used = Clock::now();
    return &*found;
}

/// A small table is built as fast as it is read.
TableStore* TablePool::store_for(const TableShape& shape) const {
    return TableBuilder::bytes_for(shape) > Memory::small_block ? options_.store : nullptr;
}

std::optional<std::size_t> TablePool::stored_size(const TableShape& shape) const {
    TableStore* const store = store_for(shape);
    const auto size = store != nullptr ? store->size_of(shape.key().text()) : std::nullopt;
    return size <= TableBuilder::bytes_for(shape) ? size : std::nullopt;
}

/// Waits while another daemon builds the table, but not for one that seems to be stuck.
std::unique_ptr<TableStore::Claim> TablePool::claim_in_store(const TableShape& shape,
                                                             const Budget& budget) {
    // A busy machine can hold up even a quick build for seconds.
    const Clock::duration patience = 3s + 8 * cost(shape.key());
    TableStore* const store = store_for(shape);
    if (store == nullptr) return nullptr;
    Budget waiting = budget;
    waiting.deadline = std::min(budget.deadline, Clock::now() + patience);
    return store->claim(shape.key().text(), waiting);
}

std::optional<Table> TablePool::load(const TableShape& shape, const Budget& budget) {
    const auto size = stored_size(shape);
    if (!size) return std::nullopt;
    Block block = memory_.allocate(*size, budget);
    if (!block || !options_.store->load(shape.key().text(), block.as<std::byte>(), budget)) {
        return std::nullopt;
    }
    return Table::of(shape, std::move(block), *size);
}

std::optional<Table> TablePool::build(const TableShape& shape, Entry& entry, const Budget& budget) {
    assert(entry.busy);
    if (budget.is_spent()) return std::nullopt;
    if (!entry.unfinished) {
        Block block = memory_.allocate(TableBuilder::bytes_for(shape), budget);
        if (!block) return std::nullopt;
        entry.unfinished =
            std::make_unique<TableBuilder>(shape, std::move(block), instructions_of(options_));
    }
    auto table = entry.unfinished->build(options_.threads, budget);
    if (table) entry.unfinished.reset();
    return table;
}

}  // namespace pegd::solver
