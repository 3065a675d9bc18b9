// How one request is answered. Search is quick on most positions but has no bound. A table has a
// known cost, and then answers everything. So a query uses a table that is in memory; failing that
// it searches for a fraction of the table's cost, and only then turns to the table. An enumeration
// is first tried in small blocks, and queues for real memory only if those are too few.
//
// Threading: a query belongs to the thread that made it, and shares only `Resources`. In `race`, a
// second thread has the roots and `shortage_` to itself until it is joined. With `Budget::at_once`,
// nothing here starts a thread, reads a file or waits.

#include "core/solver/query.hpp"

#include <algorithm>
#include <cassert>
#include <future>
#include <thread>

namespace pegd::solver {

Query::Query(Resources& resources, const Position& position, const Budget& budget)
    : resources_(resources), position_(position), budget_(budget), problem_(position) {
    const bool is_trivial = problem_.size() <= 25 && position.pegs.size() <= few_pegs;
    if (!is_trivial && !problem_.goals.empty() && problem_.size() <= TableShape::most_holes) {
        key_.emplace(position);
    }
}

Root Query::solve() {
    Root root{problem_.start};
    answer({&root, 1}, Demand::one);
    if (root.verdict == Verdict::winnable && reader_) {
        root.path = reader_->path_from(root.pegs);
    }
    return root;
}

void Query::judge(std::span<Root> roots) {
    answer(roots, Demand::many);
}

void Query::answer(std::span<Root> roots, Demand demand) {
    assert(std::ranges::count(roots, Verdict::unknown, &Root::verdict) == std::ssize(roots));
    if (problem_.goals.empty()) {
        for (Root& root : roots) root.verdict = Verdict::lost;
        return;
    }
    if (key_) use(resources_.tables.find(*key_));
    if (const auto time = table_ ? std::nullopt : time_to_search_first(demand)) {
        if (search(roots, {std::min(Clock::now() + *time, budget_.deadline), budget_.stop})) {
            return;
        }
        // The search has given its memory back, so waiting for the table holds up nobody.
        use(demand == Demand::one ? race(roots) : resources_.tables.obtain(*key_, budget_));
    }
    if (!reader_) {
        if (!budget_.is_spent()) search(roots, budget_);
        return;
    }
    for (Root& root : roots) {
        root.verdict = reader_->wins(root.pegs) ? Verdict::winnable : Verdict::lost;
    }
}

bool Query::search(std::span<Root> roots, const Budget& budget) {
    const bool had_room = run_portfolio(problem_, roots, resources_.memory, budget);
    shortage_ = had_room ? Shortage::time : Shortage::time_and_memory;
    return std::ranges::count(roots, Verdict::unknown, &Root::verdict) == 0;
}

/// Searches on another thread while this one obtains the table, until either succeeds.
std::shared_ptr<const Table> Query::race(std::span<Root> roots) {
    assert(may_obtain_table() && !table_);
    std::stop_source over;
    const std::stop_callback cancel(budget_.stop, [&] { over.request_stop(); });
    const Budget until_over{budget_.deadline, over.get_token(), budget_.progress};
    auto searcher = std::async(std::launch::async, [&] {
        if (search(roots, until_over)) over.request_stop();
    });
    auto table = resources_.tables.obtain(*key_, until_over);
    if (table) over.request_stop();
    searcher.get();
    return table;
}

/// How long to search before turning to the table. Nothing if it should never turn to one.
std::optional<Query::Clock::duration> Query::time_to_search_first(Demand demand) const {
    if (!may_obtain_table()) return std::nullopt;
    const Clock::duration cost = resources_.tables.cost(*key_);
    const Clock::time_point now = Clock::now();
    const Clock::duration time_left = std::max(budget_.deadline, now) - now;
    const Clock::duration time_to_spare = time_left - cost - cost / 2;
    if (time_to_spare < Clock::duration::zero()) {
        // A table that comes too late for this request is still a start for the next.
        return demand == Demand::many ? std::optional{time_left / 2} : std::nullopt;
    }
    // Search decides nearly any one position sooner than a table is built.
    return std::min(time_to_spare / 2, demand == Demand::one ? cost / 4 : cost / 200);
}

bool Query::may_obtain_table() const {
    return key_ && !budget_.at_once && position_.pegs.size() > few_pegs &&
           resources_.tables.can_build(*key_);
}

void Query::use(std::shared_ptr<const Table> table) {
    assert(!table || table->shape().key() == key_);
    reader_.reset();
    table_ = std::move(table);
    if (table_) reader_.emplace(*table_, problem_, key_->symmetry);
}

bool Query::enumerate(const Enumeration& enumeration) {
    assert(!problem_.goals.empty());
    // Most need only small blocks, and so need not queue.
    if (attempt(enumeration, 0)) return true;
    if (budget_.at_once || budget_.is_spent()) return false;

    // The enumeration in front may need the memory of this one's table.
    use(nullptr);
    std::unique_lock queue(resources_.large_enumeration, std::defer_lock);
    shortage_ = Shortage::time;
    while (!queue.try_lock()) {
        if (budget_.is_spent()) return false;
        std::this_thread::sleep_for(poll_interval);
    }
    if (may_obtain_table()) use(resources_.tables.obtain(*key_, budget_));
    if (budget_.is_spent()) return false;
    const std::size_t limit = resources_.memory.limit();
    return attempt(enumeration, limit - std::min(limit, table_ ? table_->memory_held() : 0));
}

bool Query::attempt(const Enumeration& enumeration, std::size_t room) {
    try {
        EnumerationBudget limits(resources_.memory, room, budget_);
        enumeration(reader_ ? &*reader_ : nullptr, limits);
        return true;
    } catch (const OutOfBudget& failure) {
        shortage_ = failure.shortage;
        return false;
    }
}

}  // namespace pegd::solver
