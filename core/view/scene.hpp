#pragma once

#include <optional>

#include "core/view/board_drawing.hpp"
#include "core/view/key_help.hpp"
#include "core/view/view.hpp"

namespace pegd {

struct DailyWin {
    std::string date;
    int moves = 0;
    bool aided = false;
    int streak = 0;
};

/// Which puzzle of how many.
struct PlaceInPack {
    Message pack;
    int number = 0;
    int total = 0;
};

/// Everything that the game pane shows, or a screen reader says of it.
struct Scene {
    const Game& game;
    const View& view;
    Aids aids;
    /// What the player must not miss, such as that the game is not being saved.
    Paragraph warnings;
    /// Whether the game has had help.
    bool aided = false;
    /// Set if this is a daily puzzle that the player has won, in this game or another.
    std::optional<DailyWin> daily_win;
    /// Once the game is stuck, the fewest pegs that any game of this puzzle has ended with.
    std::optional<int> fewest_pegs;
    std::optional<PlaceInPack> place;
    std::optional<Hole> cursor;
    /// The client's keys, for a sentence that names one.
    std::span<const KeyBinding> keys;

    /// The player's daily streak while a won daily puzzle is on the board, and otherwise 0.
    int streak() const { return daily_win && game.position().is_won() ? daily_win->streak : 0; }
};

Overlay overlay_for(const Scene& scene);

/// Empty unless the player has asked to see them.
std::vector<Jump> tried_jumps(const Scene& scene);

/// The answer to "can I still win?", and whether at par. The scene must have its analysis.
Paragraph verdict_sentences(const Scene& scene);

/// For a game that is stuck: the pegs that it left, beside the player's best.
Paragraph score_of(const Scene& scene);

/// Which aids are on and what that costs; or after a win, that it had help.
std::optional<Message> aid_sentence(const Scene& scene);

/// The sentence that says what to do next.
Message prompt_for(const Game& game, const View& view);

}  // namespace pegd
