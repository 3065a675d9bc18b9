#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/board/puzzle.hpp"
#include "core/game/variations.hpp"

namespace pegd {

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
    Note note_at(Hole hole) const { return note_in(notes_, hole); }
    const JumpNotes& jump_notes() const { return variations_.notes; }
    /// On the last jump of `line`. Empty if there is none.
    std::string note_after(std::span<const Jump> line) const {
        return note_in(jump_notes(), {line.begin(), line.end()});
    }

    std::span<const Jump> history() const { return std::span(line_).first(played_); }
    /// The jumps that were taken back, in the order in which `redo` plays them.
    std::span<const Jump> undone() const { return std::span(line_).subspan(played_); }

    /// The history, then what was undone.
    const std::vector<Jump>& line() const { return line_; }

    const Variations& variations() const { return variations_; }
    /// Whether the variations hold more than the game's own line, or a name.
    bool has_branched() const;
    /// Whether it has been played until no jump is left, and is not won.
    bool has_got_stuck() const { return played_ > 0 && position_.status() == Status::stuck; }
    /// No jump has been tried, and there is no note.
    bool is_blank() const {
        return variations_.all.empty() && notes_.empty() && jump_notes().empty();
    }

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

    /// An empty note clears the hole, and a text of only spaces is no text.
    void set_note(Hole hole, Note note);
    /// For holes of the board. Takes the mark off if all the holes have it, and otherwise gives it
    /// to all. With `takes_off_any`, holes that all have some mark lose it, whichever it is.
    void toggle_mark(const HoleSet& holes, const std::string& mark, bool takes_off_any);
    void set_color(const HoleSet& holes, Color color);
    /// On the last jump of `line`, which must be legal. A text of only spaces clears the note.
    void set_jump_note(std::span<const Jump> line, std::string text);
    /// Adds the notes of another game of this board, in place of any in the same places.
    void copy_notes_from(const Game& other);
    /// The notes on holes. Those on jumps stay.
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
