#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/game/game.hpp"
#include "core/puzzles/custom_generator.hpp"
#include "core/puzzles/variant.hpp"
#include "daemon/games/games.hpp"
#include "daemon/library/graded_library.hpp"

namespace pegd {

/// A way to say which puzzle is meant.
struct Source {
    /// `typed` is what a person typed: any of the others but a seed, a title, or a file's path.
    enum class Kind { text, name, code, seed, daily, typed };

    Kind kind;
    std::string value;
    /// Where a typed path starts, if not in the daemon's own folder.
    std::filesystem::path folder;

    // These go with a seed.
    std::optional<int> difficulty;
    /// A name, or puzzle text.
    std::optional<std::string> board;
    std::optional<int> pegs;
    bool unique = false;
    /// The puzzle, once it has been made to order.
    std::optional<Puzzle> made;

    Variant variant;

    bool is_to_order() const { return kind == Kind::seed && (board || pegs || unique); }
};

/// Where methods, actions and commands all get their puzzles. The player's packs are not read while
/// a built-in puzzle will do. Every call may throw `BadPuzzle` or `PastLimit`.
class Sources {
public:
    Sources(GradedLibrary& library, Wins& wins, Solver& solver)
        : library_(library), wins_(wins), solver_(solver) {}

    /// What was typed, as one of the other kinds. A file becomes its text.
    Source interpreted(Source source);

    /// The search for a puzzle that `is_to_order`, which can take seconds. It may run on any
    /// thread.
    using Order = std::function<Puzzle(Solver&, const Budget&)>;
    Order order_for(const Source& source, bool wants_par);

    /// `warnings` is as for `read_game`.
    Position position_of(const Source& source, Paragraph* warnings = nullptr);

    /// The same, with all that can be found out about the puzzle: its grade, and for a share code,
    /// which of ours it is.
    Game game_of(const Source& source, Paragraph* warnings = nullptr);

    /// Makes the puzzle's game current, as the player left it.
    OpenGame& resume(Games& games, const Source& source, Paragraph& warnings);

    /// For a file of several puzzles that is played without being in the packs folder. Until the
    /// next such file, it counts as their pack.
    void remember_file(std::string_view text);
    /// Null if the puzzle is in no pack, nor in that file.
    const Pack* pack_with(const Puzzle& puzzle);

    /// The `next_puzzle` that is not solved, nor known to be lost.
    Game next_unsolved(const Puzzle* after = nullptr);

private:
    Game read(const Source& source, Paragraph* warnings);
    std::vector<Puzzle>::const_iterator place_in_file(const Puzzle& puzzle) const;
    const Puzzle& named(std::string_view name);
    Puzzle board_named(const std::string& name_or_text);
    Game graded(Game game);

    GradedLibrary& library_;
    Wins& wins_;
    Solver& solver_;
    Pack played_file_{"", Message{"pane.this-file"}};
};

}  // namespace pegd
