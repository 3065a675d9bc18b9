#include "daemon/lsp/analyses.hpp"

#include <algorithm>

namespace pegd::lsp {
namespace {

Finding find_everything(const Position& position, Solver& solver, const Budget& budget) {
    return with_figures(find_verdict(position, solver, budget), position, solver, budget);
}

}  // namespace

void Analyses::follow(const Snapshot& snapshot) {
    const std::vector<Analysis> before = std::exchange(analyses_, {});
    for (const Snapshot::Entry& entry : snapshot.entries) {
        if (analyses_.size() == max_searched_puzzles) break;
        const std::size_t index = analyses_.size();
        const auto known = index < before.size() && before[index].position == entry.position
                               ? before.begin() + static_cast<std::ptrdiff_t>(index)
                               : std::ranges::find(before, entry.position, &Analysis::position);
        analyses_.push_back(known != before.end() ? *known : Analysis{entry.position});
    }
    if (!std::ranges::equal(before, analyses_, {}, &Analysis::position, &Analysis::position)) {
        focus_ = snapshot.first_changed.value_or(0);
        search_next();
    } else if (!is_on_small_puzzles_) {
        publish_();
    }
}

Analyses::Step Analyses::step_for(std::size_t index) const {
    const Analysis& each = analyses_[index];
    if (!each.position || each.has_figures) return Step::none;
    if (is_quick_to_search(*each.position))
        return index == focus_ ? Step::focus_small : Step::small;
    if (index == focus_) {
        return !each.verdict         ? Step::focus_verdict
               : is_focus_asked_for_ ? Step::asked_figures
                                     : Step::first_figures;
    }
    return each.verdict || each.has_had_glance || time_for_glances_.count() <= 0 ? Step::none
                                                                                 : Step::glance;
}

void Analyses::search_next() {
    using namespace std::chrono_literals;
    std::size_t index = 0;
    for (std::size_t each = 1; each < analyses_.size(); ++each) {
        if (step_for(each) < step_for(index)) index = each;
    }
    const Step step = step_for(index);
    const bool is_small = step == Step::focus_small || step == Step::small;
    const bool is_verdict = step == Step::focus_verdict || step == Step::glance;
    search_.cancel();
    // Wait for a small puzzle's verdict. It comes so soon that publishing first would only flicker.
    is_on_small_puzzles_ = is_small;
    if (!is_small) publish_();
    if (step == Step::none) return;

    // The index is still valid in the callback, since a change to the positions cancels the search.
    workers_.run(
        {.lane = is_small ? Lane::player : Lane::background,
         .time_limit = step == Step::glance ? 500ms : default_time_limit,
         .stop = search_.restart()},
        [&solver = solver_, is_small, is_verdict, known = analyses_[index]](const Budget& budget) {
            const Position& position = *known.position;
            return is_small     ? find_everything(position, solver, budget)
                   : is_verdict ? find_verdict(position, solver, budget)
                                : with_figures(*known.verdict, position, solver, budget);
        },
        [](const Finding&) { return true; },
        [this, step, is_verdict, index, began = Budget::Clock::now()](Finding found) {
            Analysis& analysis = analyses_[index];
            if (step == Step::glance) {
                analysis.has_had_glance = true;
                time_for_glances_ -=
                    std::chrono::ceil<std::chrono::milliseconds>(Budget::Clock::now() - began);
            }
            if (step != Step::glance || !is_unknown(found)) {
                analysis.has_figures = !is_verdict || !has_figures_to_find(found);
                analysis.verdict = std::move(found);
            }
            search_next();
        });
}

std::vector<Finding> Analyses::findings_at(std::size_t index) const {
    if (index == max_searched_puzzles) {
        return {{Severity::information,
                 "past-limit",
                 {Message{"lsp.unsearched"}.with("limit", max_searched_puzzles)}}};
    }
    std::vector<Finding> findings;
    if (index >= analyses_.size()) return findings;
    for (const auto& finding : {analyses_[index].verdict, analyses_[index].hint}) {
        if (finding) findings.push_back(*finding);
    }
    return findings;
}

std::optional<Finding> Analyses::verdict_at(std::size_t index) {
    if (index >= analyses_.size()) return std::nullopt;
    const bool had_focus = std::exchange(focus_, index) == index;
    is_focus_asked_for_ = true;
    const auto& [position, verdict, has_figures, hint, has_had_glance] = analyses_[index];
    if (!position || !is_quick_to_search(*position)) {
        if (!had_focus && step_for(index) != Step::none) search_next();
        return verdict;
    }
    if (verdict) return verdict;
    Budget budget = Budget::lasting(std::chrono::milliseconds(250));
    budget.is_urgent = true;
    return find_everything(*position, solver_, budget);
}

bool Analyses::show_hint(const Position& position, const Finding& hint) {
    const auto found = std::ranges::find(analyses_, position, &Analysis::position);
    if (found == analyses_.end()) return analyses_.size() == max_searched_puzzles;
    found->hint = hint;
    publish_();
    return true;
}

}  // namespace pegd::lsp
