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
        Analysis fresh;
        if (entry.document) fresh.position = entry.document->game.position();
        const auto known = std::ranges::find(before, fresh.position, &Analysis::position);
        analyses_.push_back(known != before.end() ? *known : fresh);
    }
    if (!std::ranges::equal(before, analyses_, {}, &Analysis::position, &Analysis::position)) {
        search_next();
    } else if (!is_on_small_puzzles_) {
        publish_();
    }
}

/// Small puzzles first. Then the verdicts of the large ones, since their figures take far longer.
void Analyses::search_next() {
    enum Turn { small, verdict, figures, none };
    const auto turn_of = [](const Analysis& each) {
        if (!each.position || each.has_figures) return none;
        return is_quick_to_search(*each.position) ? small : each.verdict ? figures : verdict;
    };
    const auto next = std::ranges::min_element(analyses_, {}, turn_of);
    const Turn turn = turn_of(*next);
    search_.cancel();
    // A small puzzle's verdict is moments away, and a list without it would only flicker.
    is_on_small_puzzles_ = turn == small;
    if (!is_on_small_puzzles_) publish_();
    if (turn == none) return;

    // The index holds in the callback: a change to the positions cancels the search.
    workers_.run(
        {.lane = turn == small ? Lane::player : Lane::background, .stop = search_.restart()},
        [&solver = solver_, turn, known = *next](const Budget& budget) {
            const Position& position = *known.position;
            return turn == small     ? find_everything(position, solver, budget)
                   : turn == verdict ? find_verdict(position, solver, budget)
                                     : with_figures(*known.verdict, position, solver, budget);
        },
        [](const Finding&) { return true; },
        [this, turn, index = next - analyses_.begin()](Finding found) {
            analyses_[index].has_figures = turn != verdict || !has_figures_to_find(found);
            analyses_[index].verdict = std::move(found);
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
    const auto& [position, verdict, has_figures, hint] = analyses_[index];
    if (verdict || !position || !is_quick_to_search(*position)) return verdict;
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
