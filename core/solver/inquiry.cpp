#include "core/solver/inquiry.hpp"

#include <algorithm>
#include <future>
#include <thread>

namespace pegd::solver {

Inquiry::Inquiry(Resources& resources, const Position& position, const Budget& budget)
    : resources_(resources), position_(position), budget_(budget), problem_(position) {
    const bool is_everyday = problem_.size() <= 25 && position.pegs.size() <= few_pegs;
    if (!is_everyday && !problem_.goals.empty() && problem_.size() <= TableShape::most_holes) {
        key_.emplace(position);
    }
}

Question Inquiry::solve() {
    Question question{problem_.start};
    answer({&question, 1}, Demand::one);
    if (question.verdict == Verdict::winnable && reader_) {
        question.line = reader_->line_from(question.pegs);
    }
    return question;
}

void Inquiry::judge(std::span<Question> questions) {
    answer(questions, Demand::many);
}

void Inquiry::answer(std::span<Question> questions, Demand demand) {
    if (problem_.goals.empty()) {
        for (Question& question : questions) question.verdict = Verdict::lost;
        return;
    }
    if (key_) use(resources_.tables.find(*key_));
    if (const auto time = table_ ? std::nullopt : time_to_search_first(demand)) {
        if (search(questions, {std::min(Clock::now() + *time, budget_.deadline), budget_.stop})) {
            return;
        }
        // The search has given its memory back, so waiting for the table holds up nobody.
        use(demand == Demand::one ? race(questions) : resources_.tables.obtain(*key_, budget_));
    }
    if (!reader_) {
        if (!budget_.is_spent()) search(questions, budget_);
        return;
    }
    for (Question& question : questions) {
        question.verdict = reader_->wins(question.pegs) ? Verdict::winnable : Verdict::lost;
    }
}

bool Inquiry::search(std::span<Question> questions, const Budget& budget) {
    const bool had_room = search_for_answers(problem_, questions, resources_.memory, budget);
    shortage_ = had_room ? Shortage::time : Shortage::time_and_memory;
    return std::ranges::count(questions, Verdict::unknown, &Question::verdict) == 0;
}

/// Searches on another thread while this one obtains the table, until either succeeds.
std::shared_ptr<const Table> Inquiry::race(std::span<Question> questions) {
    std::stop_source over;
    const std::stop_callback cancel(budget_.stop, [&] { over.request_stop(); });
    const Budget until_over{budget_.deadline, over.get_token(), budget_.progress};
    auto searcher = std::async(std::launch::async, [&] {
        if (search(questions, until_over)) over.request_stop();
    });
    auto table = resources_.tables.obtain(*key_, until_over);
    if (table) over.request_stop();
    searcher.get();
    return table;
}

/// How long to search before turning to the table. Nothing if it should never turn to one.
std::optional<Inquiry::Clock::duration> Inquiry::time_to_search_first(Demand demand) const {
    if (!may_obtain_table()) return std::nullopt;
    const Clock::duration cost = resources_.tables.cost(*key_);
    const Clock::time_point now = Clock::now();
    const Clock::duration time_left = std::max(budget_.deadline, now) - now;
    const Clock::duration time_to_spare = time_left - cost - cost / 2;
    if (time_to_spare < Clock::duration::zero()) {
        // A table that comes too late for this request is still a start for the next.
        return demand == Demand::many ? std::optional{time_left / 2} : std::nullopt;
    }
    // Search answers nearly any one question sooner than a table is built.
    return std::min(time_to_spare / 2, demand == Demand::one ? cost / 4 : cost / 200);
}

bool Inquiry::may_obtain_table() const {
    return key_ && !budget_.at_once && position_.pegs.size() > few_pegs &&
           resources_.tables.can_build(*key_);
}

void Inquiry::use(std::shared_ptr<const Table> table) {
    reader_.reset();
    table_ = std::move(table);
    if (table_) reader_.emplace(*table_, problem_, key_->turn);
}

bool Inquiry::take(const Census& census) {
    // Most need only petty blocks, and so need not queue.
    if (attempt(census, 0)) return true;
    if (budget_.at_once || budget_.is_spent()) return false;

    // The census in front may need the memory of this one's table.
    use(nullptr);
    std::unique_lock turn(resources_.large_census, std::defer_lock);
    shortage_ = Shortage::time;
    while (!turn.try_lock()) {
        if (budget_.is_spent()) return false;
        std::this_thread::sleep_for(patience);
    }
    if (may_obtain_table()) use(resources_.tables.obtain(*key_, budget_));
    if (budget_.is_spent()) return false;
    const std::size_t limit = resources_.memory.limit();
    return attempt(census, limit - std::min(limit, table_ ? table_->memory_held() : 0));
}

bool Inquiry::attempt(const Census& census, std::size_t room) {
    try {
        Allowance allowance(resources_.memory, room, budget_);
        census(reader_ ? &*reader_ : nullptr, allowance);
        return true;
    } catch (const GaveUp& failure) {
        shortage_ = failure.shortage;
        return false;
    }
}

}  // namespace pegd::solver
