#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/board/puzzle.hpp"
#include "core/game/variations.hpp"

namespace pegd {

inline constexpr int max_note_code_points = 2000;

/// At least one of the two is not empty. Both are kept exactly as the player gave them.
struct Note {
    std::string mark;
    std::string text;

    friend bool operator==(const Note&, const Note&) = default;
};

using Notes = std::map<Hole, Note>;

/// A puzzle, the lines tried on it and the player's notes. The pegs follow from those.
/// A call that throws a `Refusal` has changed nothing.
class Game {
public:
    /// The variations must be legal.
    explicit Game(Puzzle puzzle, Variations variations = {});

    const Puzzle& puzzle() const { return puzzle_; }
    const Position& position() const { return position_; }
    const Notes& notes() const { return notes_; }
    /// Empty if there is none.
    Note note_at(Hole hole) const { return notes_.contains(hole) ? notes_.at(hole) : Note{}; }

    std::span<const Jump> history() const { return std::span(line_).first(played_); }
    /// The jumps that were taken back, in the order in which `redo` plays them.
    std::span<const Jump> undone() const { return std::span(line_).subspan(played_); }

    /// The history, then what was undone.
    const std::vector<Jump>& line() const { return line_; }

    const Variations& variations() const { return variations_; }
    /// Whether the variations hold more than the game's own line, or a name.
    bool has_branched() const;
    /// No jump has been tried, and there is no note.
    bool is_blank() const { return variations_.all.empty() && notes_.empty(); }

    /// It ends the redo. What could have been redone stays as a variation.
    void jump(Hole from, Hole to);
    void jump_toward(Hole from, Direction direction);

    /// Both stop early at the end of the history, and refuse only if they can do nothing.
    void undo(int count = 1);
    void redo(int count = 1);

    /// Takes back every jump. `redo` can bring them back, so a slip of the finger costs nothing.
    void restart();

    /// Makes `line`, which must be legal, the game's own, with so many of its jumps played.
    void follow(std::vector<Jump> line, std::size_t played);
    /// Without `played`, to the variation's end.
    void go_to(int variation, std::optional<int> played = std::nullopt);
    /// Adds it as a variation of its own. `line` must be legal, and not empty.
    int add_variation(std::vector<Jump> line, std::string name = "");
    void name_variation(int id, std::string name) { variations_.rename(id, std::move(name)); }
    /// If the game's own line lies on it, that is cut back to where it left the others.
    void drop_variation(int id);
    int undrop_variation() { return variations_.undrop(puzzle_.start); }

    /// A part that is left out is kept, and an empty one is cleared.
    void set_note(Hole hole, std::optional<std::string> mark, std::optional<std::string> text);
    /// Without a `mark`, it takes off any mark, or else sets "!".
    void toggle_mark(Hole hole, const std::optional<std::string>& mark);
    void clear_note(Hole hole);
    void clear_notes() { notes_.clear(); }

    /// For a puzzle that came without a grade, such as one read from text.
    void set_grade(std::optional<int> difficulty, std::optional<int> par);

    void set_credits(Credits credits) { puzzle_.credits = std::move(credits); }
    /// For the same start under another title.
    void set_puzzle(Puzzle puzzle);

    friend bool operator==(const Game&, const Game&) = default;

private:
    Puzzle puzzle_;
    Position position_;
    std::vector<Jump> line_;
    std::size_t played_ = 0;
    Variations variations_;
    Notes notes_;
};

}  // namespace pegd
