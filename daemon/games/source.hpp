#pragma once

#include <filesystem>
#include <string>

#include "core/game/game.hpp"
#include "core/solver/solver.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// A way to say which puzzle is meant. Methods, actions and commands all resolve it here.
struct Source {
    /// `typed` is what a person typed: any of the others but a seed, a title, or a file's path.
    enum class Kind { text, name, code, seed, daily, typed };

    Kind kind;
    std::string value;
    /// Goes with a seed.
    int difficulty = 0;
    /// Where a typed path starts, if not in the daemon's own folder.
    std::filesystem::path folder;
};

/// Throws `BadPuzzle` or `PastLimit`. `warnings` is as for `read_game`.
Position position_of(const Source& source, Paragraph* warnings = nullptr);

/// The same, with all that can be found out about the puzzle: its grade, and for a share code,
/// which of ours it is.
Game game_of(const Source& source, Solver& solver, Paragraph* warnings = nullptr);

}  // namespace pegd
