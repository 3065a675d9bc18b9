#pragma once

#include <functional>
#include <vector>

#include "core/coach/findings.hpp"
#include "daemon/lsp/snapshot.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/search/workers.hpp"

namespace pegd::lsp {

/// How many puzzles of a file are searched. The rest are only read.
inline constexpr std::size_t max_searched_puzzles = 500;

/// What the searches have found about the puzzles of one file. A finding belongs to its position,
/// so it survives every edit that does not change that position.
///
/// Small puzzles take moments, so all of them are searched in full. A large one is searched in full
/// only while it has the focus: it is the first in the file, or was last edited or asked about. The
/// other large ones get a verdict if that comes quickly.
class Analyses {
public:
    /// `publish` is called whenever there is something new to show.
    Analyses(Workers& workers, Solver& solver, std::function<void()> publish)
        : workers_(workers), solver_(solver), publish_(std::move(publish)) {}

    /// Takes up a new version of the file.
    void follow(const Snapshot& snapshot);

    /// The verdict and the hint of that entry, as far as there are any.
    std::vector<Finding> findings_at(std::size_t index) const;

    /// Call this for a request about the entry. It gives the entry the focus, and finds a small
    /// puzzle's verdict at once if that is missing.
    std::optional<Finding> verdict_at(std::size_t index);

    /// False if it is known that no puzzle has that position any more.
    bool show_hint(const Position& position, const Finding& hint);

private:
    struct Analysis {
        /// Nothing if the entry is not a valid puzzle.
        std::optional<Position> position;
        std::optional<Finding> verdict;
        bool has_figures = false;
        std::optional<Finding> hint;
        bool has_had_glance = false;
    };

    /// In the order in which they are taken.
    enum class Step {
        focus_small,
        focus_verdict,
        small,
        asked_figures,
        glance,
        first_figures,
        none
    };

    Step step_for(std::size_t index) const;
    void search_next();

    Workers& workers_;
    Solver& solver_;
    std::function<void()> publish_;
    std::vector<Analysis> analyses_;
    std::size_t focus_ = 0;
    bool is_focus_asked_for_ = false;
    /// The time that is left for the quick searches of all the large puzzles without the focus.
    std::chrono::milliseconds time_for_glances_{3000};
    bool is_on_small_puzzles_ = false;
    ScopedStop search_;
};

}  // namespace pegd::lsp
