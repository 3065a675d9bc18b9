#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/game/game.hpp"

namespace pegd {

/// Changes to a puzzle, as a person writes them. They are made in this order.
struct Variant {
    /// Removes "--empty d1", "--target any" and "--after d2-d4 f3-d3" from the end of what was
    /// typed at a prompt, and takes them for its own.
    void take_options_from(std::string& typed);

    bool changes_anything() const { return empty || target || after; }

    /// Fills the board but for this hole. Without a `target`, one peg anywhere then wins.
    std::optional<std::string> empty;
    /// The hole for the only diamond, or "any" for none.
    std::optional<std::string> target;
    /// Jumps to play, written as in a `jumps:` header.
    std::optional<std::string> after;
};

/// A start that is in the library becomes that puzzle, with its par. Throws `Refusal`.
Game varied(Game game, const Variant& variant);

/// Plays jumps that are written as in a `jumps:` header. Throws `Refusal`, perhaps after some.
void play_written(std::string_view jumps, Game& game);

}  // namespace pegd
