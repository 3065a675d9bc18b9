// How one request is answered. Search is quick on most positions but has no bound. A table has a
// known cost, and then answers everything. So a query uses a table that is in memory; failing that
// it searches for a fraction of the table's cost, and only then turns to the table. An enumeration
// is first tried in small blocks, and queues for real memory only if those are too few.
//
// All that settles verdicts, which are the same however they are found. A line of jumps that is to
// be shown comes from the repeatable search instead, which uses no table and no earlier answer.
//
// Threading: a query belongs to the thread that made it, and shares only `Resources`. In `race` and
// `shorten`, just one of the two tasks touches the roots or `shortage_`. With `Budget::at_once`,
// nothing here starts a thread, reads a file or waits.

#include "core/solver/query.hpp"

#include <algorithm>
#include <cassert>
#include <thread>

#include "core/solver/moves/fewest_moves.hpp"
#include "core/solver/parallel.hpp"
#include "core/solver/search/macro_beam.hpp"

namespace pegd::solver {

Query::Query(Resources& resources, const Position& position, const Budget& budget)
    : resources_(resources),
      position_(position),
      budget_(budget),
      problem_(position),
      threads_(budget.at_once ? 1 : resources.threads) {
    const bool is_trivial = problem_.size() <= 25 && position.pegs.size() <= few_pegs;
    if (!is_trivial && !problem_.goals.empty() && problem_.size() <= TableShape::most_holes) {
        key_.emplace(position);
    }
}

Root Query::decide() {
    Root root{problem_.start};
    answer({&root, 1}, Demand::one);
    if (root.verdict == Verdict::winnable && reader_) root.path = reader_->path_from(root.pegs);
    return root;
}

Root Query::solve() {
    Root root{problem_.start};
    recall({&root, 1});
    root = repeatable_line(problem_, root, [&] { return decide(); });
    remember({&root, 1});
    return root;
}

void Query::judge(std::span<Root> roots) {
    answer(roots, Demand::many);
}

Root Query::solve_leaving(int pegs) {
    const Problem problem = problem_.leaving(pegs);
    return repeatable_line(problem, {problem.start}, [&] {
        Root root{problem.start};
        const bool had_room = run_portfolio(problem, {&root, 1}, resources_.memory, 1, budget_);
        shortage_ = had_room ? Shortage::time : Shortage::time_and_memory;
        return root;
    });
}

/// The repeatable search is slow to prove a loss, so it goes far only once a win is known to exist.
Root Query::repeatable_line(const Problem& problem, Root known,
                            const std::function<Root()>& decide) {
    if (known.verdict == Verdict::unknown) {
        known = search_repeatably(problem, Effort::brief, resources_.memory, budget_);
        if (known.verdict != Verdict::unknown) return known;
        known = decide();
    }
    if (known.verdict != Verdict::winnable) return known;
    Root found = search_repeatably(problem, Effort::full, resources_.memory, budget_);
    // Any win is better than none, unless the request is about to be made again with more time.
    if (found.verdict == Verdict::winnable || budget_.at_once) return found;
    return known.path.empty() && reader_ ? decide() : known;
}

/// Decides the roots that need no search.
void Query::recall(std::span<Root> roots) {
    if (key_ && !reader_) use(resources_.tables.find(*key_));
    if (problem_.goals.empty() || reader_) {
        for (Root& root : roots) {
            root.verdict = reader_ && reader_->wins(root.pegs) ? Verdict::winnable : Verdict::lost;
        }
    } else if (position_.pegs.size() > few_pegs) {
        resources_.verdicts.recall(position_, problem_, roots);
    }
}

void Query::remember(std::span<const Root> roots) {
    if (position_.pegs.size() > few_pegs && !reader_)
        resources_.verdicts.remember(position_, roots);
}

void Query::answer(std::span<Root> roots, Demand demand) {
    recall(roots);
    if (std::ranges::count(roots, Verdict::unknown, &Root::verdict) == 0) return;
    search_or_obtain_table(roots, demand);
    reader_ ? recall(roots) : remember(roots);
}

void Query::search_or_obtain_table(std::span<Root> roots, Demand demand) {
    bool is_done = false;
    if (const auto time = time_to_search_first(demand)) {
        Budget first = budget_;
        first.deadline = std::min(Clock::now() + *time, budget_.deadline);
        is_done = search(roots, first, threads_);
        // The search has given its memory back, so waiting for the table holds up nobody.
        if (!is_done) {
            use(demand == Demand::one ? race(roots) : resources_.tables.obtain(*key_, budget_));
        }
    }
    if (!is_done && !reader_ && !budget_.is_spent()) search(roots, budget_, threads_);
}

bool Query::search(std::span<Root> roots, const Budget& budget, int threads) {
    const bool had_room = run_portfolio(problem_, roots, resources_.memory, threads, budget);
    shortage_ = had_room ? Shortage::time : Shortage::time_and_memory;
    return std::ranges::count(roots, Verdict::unknown, &Root::verdict) == 0;
}

/// Searches on another thread while this one obtains the table, until either succeeds.
std::shared_ptr<const Table> Query::race(std::span<Root> roots) {
    assert(may_obtain_table() && !table_);
    StoppableBudget until_over(budget_);
    std::shared_ptr<const Table> table;
    run_together(2, [&](int task) {
        if (task == 0) table = resources_.tables.obtain(*key_, until_over);
        if (task == 0 ? table != nullptr : search(roots, until_over, 1)) until_over.request_stop();
    });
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
    // Search decides nearly any one position, and many whole analyses, long before a table is
    // built.
    return std::min(time_to_spare / 2, demand == Demand::one ? cost / 4 : cost / 16);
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

bool Query::shorten(Path& win, std::optional<Hole> last_landed) {
    if (win.empty()) return true;
    const bool can_go_on = last_landed && position_.pegs.contains(*last_landed) &&
                           !position_.legal_jumps_from(*last_landed).empty();
    FewestMoves fewest(problem_, win,
                       can_go_on ? problem_.number_of(*last_landed) : MoveCosts::nobody);
    const auto prove = [&](const TableReader*, EnumerationBudget& limits) { fewest.prove(limits); };
    use(nullptr);
    if (attempt(prove, {}, budget_)) {
        fewest.end_proof();
        fewest.shorten(resources_.memory, budget_);
    } else if (!budget_.at_once) {
        StoppableBudget until_settled(budget_);
        run_together(2, [&](int task) {
            if (task == 1) {
                fewest.shorten(resources_.memory, until_settled);
            } else {
                // The beams wait for this, so it must happen even if the proof throws.
                const std::shared_ptr<void> ending(nullptr, [&](void*) { fewest.end_proof(); });
                const auto turn = queue_for_memory(until_settled);
                if (turn) attempt(prove, {resources_.memory.limit(), 1, true}, until_settled);
            }
            if (fewest.is_settled()) until_settled.request_stop();
        });
    }
    win = fewest.best();
    // A beam that was cut short might have given another win.
    return fewest.is_proven() && !(budget_.at_once && budget_.is_spent());
}

void Query::prefer(std::span<const Path> macros, Path& win) {
    win = win_by_macros(problem_, win, macros, budget_).value_or(win);
}

bool Query::enumerate(const Enumeration& enumeration) {
    assert(!problem_.goals.empty());
    // Most need only small blocks, and so need not queue.
    if (attempt(enumeration, {}, budget_)) return true;
    if (budget_.at_once || budget_.is_spent()) return false;

    // The enumeration in front may need the memory of this one's table.
    use(nullptr);
    const auto turn = queue_for_memory(budget_);
    if (turn && may_obtain_table()) use(resources_.tables.obtain(*key_, budget_));
    if (!turn || budget_.is_spent()) return false;
    const std::size_t limit = resources_.memory.limit();
    const std::size_t room = limit - std::min(limit, table_ ? table_->memory_held() : 0);
    return attempt(enumeration, {room, threads_, true}, budget_);
}

bool Query::enumerate_now(const Enumeration& enumeration) {
    return attempt(enumeration, {resources_.memory.limit()}, budget_);
}

/// Not locked if the budget ran out first.
std::unique_lock<std::mutex> Query::queue_for_memory(const Budget& budget) {
    shortage_ = Shortage::time;
    std::unique_lock turn(resources_.large_enumeration, std::defer_lock);
    while (!turn.try_lock() && !budget.is_spent()) std::this_thread::sleep_for(poll_interval);
    return turn;
}

bool Query::attempt(const Enumeration& enumeration, EnumerationBudget::Limits limits,
                    const Budget& budget) {
    try {
        EnumerationBudget within(resources_.memory, limits, budget);
        enumeration(reader_ ? &*reader_ : nullptr, within);
        return true;
    } catch (const OutOfBudget& failure) {
        shortage_ = failure.shortage;
        return false;
    }
}

}  // namespace pegd::solver
