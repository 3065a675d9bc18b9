#pragma once

#include <optional>
#include <vector>

#include "core/game/game.hpp"
#include "core/words/message.hpp"

namespace pegd {

struct GuideSection {
    std::optional<Message> heading;
    /// Each starts on a line of its own.
    std::vector<Paragraph> paragraphs;
};

/// The game in words, enough to play by without seeing the board; then the rules, the techniques,
/// the mistakes and the game's other names. Titles and notes are in it as their author gave them.
std::vector<GuideSection> guide_to(const Game& game);

/// Rows and columns count from 0. Each throws a `Refusal` for a place that is off the board.
Paragraph describe_row(const Game& game, int row);
Paragraph describe_column(const Game& game, int column);
Paragraph describe_hole(const Game& game, Hole hole);

/// What a screen reader says on reaching a hole of the board: "c3, empty, diamond".
Message hole_label(const Game& game, Hole hole);

/// For the note on the last jump of `line`.
Message describe_jump_note(std::span<const Jump> line, const std::string& note);

/// "red". It must not be `none`.
Message color_word(Color color);

}  // namespace pegd
