#include "core/game/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/board/refusal.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

namespace {

/// Throws `PastLimit`.
void normalize_note_text(std::string& text) {
    if (to_code_points(text).size() > max_note_code_points) {
        throw PastLimit(Message{"note.too-long"}.with("limit", max_note_code_points),
                        max_note_code_points);
    }
    if (is_white_space(text)) text.clear();
}

}  // namespace

Game::Game(Puzzle puzzle, Variations variations)
    : puzzle_(std::move(puzzle)),
      position_(puzzle_.start),
      variations_(std::move(variations)),
      notes_(std::exchange(puzzle_.notes, {})) {
    variations_.notes.merge(std::exchange(puzzle_.jump_notes, {}));
}

bool Game::has_branched() const {
    const auto& all = variations_.all;
    return all.size() > 1 || (!all.empty() && (all[0].jumps != line_ || !all[0].name.empty()));
}

void Game::jump(Hole from, Hole to) {
    const Jump jump = position_.checked_jump(from, to);
    std::vector<Jump> line(history().begin(), history().end());
    line.push_back(jump);
    variations_.make_current(variations_.extend(line, puzzle_.start));
    line_ = std::move(line);
    redo();
}

void Game::jump_toward(Hole from, Direction direction) {
    position_.require_hole(from);
    const auto to = from.toward(direction, 2);
    if (!to) throw IllegalJump::past_edge(from);
    jump(from, *to);
}

void Game::undo(int count) {
    if (history().empty()) throw EndOfHistory(Message{"history.no-undo"});
    for (; count > 0 && played_ > 0; --count) position_ = position_.before(line_[--played_]);
}

void Game::redo(int count) {
    if (undone().empty()) throw EndOfHistory(Message{"history.no-redo"});
    for (; count > 0 && !undone().empty(); --count) position_ = position_.after(line_[played_++]);
}

void Game::restart() {
    position_ = puzzle_.start;
    played_ = 0;
}

void Game::follow(std::vector<Jump> line, std::size_t played) {
    assert(played <= line.size());
    if (!line.empty()) variations_.make_current(variations_.extend(line, puzzle_.start));
    line_ = std::move(line);
    restart();
    if (played > 0) redo(static_cast<int>(played));
}

void Game::go_to(int variation, std::optional<int> played) {
    const std::vector<Jump>& jumps = variations_.at(variation).jumps;
    if (played > std::ssize(jumps)) {
        throw Refusal(Message{"variation.too-short"}
                          .with("number", variation)
                          .with("count", std::ssize(jumps)));
    }
    variations_.make_current(variation);
    follow(jumps, played.value_or(jumps.size()));
}

void Game::drop_variation(int id) {
    variations_.drop(id);
    const std::size_t kept =
        variations_.all.empty() ? 0 : variations_.at(variations_.current).fork_from(line_);
    follow({line_.begin(), line_.begin() + static_cast<std::ptrdiff_t>(kept)},
           std::min(played_, kept));
}

int Game::add_variation(std::vector<Jump> line, std::string name) {
    return variations_.insert({.jumps = std::move(line), .name = std::move(name)}, puzzle_.start);
}

void Game::set_note(Hole hole, Note note) {
    position_.require_hole(hole);
    if (!note.mark.empty() && !is_one_cell_character(note.mark))
        throw Refusal(Message{"note.bad-mark"});
    normalize_note_text(note.text);
    if (note == Note{}) {
        notes_.erase(hole);
    } else {
        notes_[hole] = std::move(note);
    }
}

void Game::toggle_mark(const HoleSet& holes, const std::string& mark, bool takes_off_any) {
    const bool removes = std::ranges::all_of(holes, [&](Hole hole) {
        return takes_off_any ? !note_at(hole).mark.empty() : note_at(hole).mark == mark;
    });
    for (const Hole hole : holes) {
        Note note = note_at(hole);
        note.mark = removes ? "" : mark;
        set_note(hole, std::move(note));
    }
}

void Game::set_color(const HoleSet& holes, Color color) {
    for (const Hole hole : holes) {
        Note note = note_at(hole);
        note.color = color;
        set_note(hole, std::move(note));
    }
}

void Game::set_jump_note(std::span<const Jump> line, std::string text) {
    if (line.empty()) throw EndOfHistory(Message{"note.no-jump"});
    normalize_note_text(text);
    std::vector key(line.begin(), line.end());
    if (text.empty()) return void(variations_.notes.erase(key));

    constexpr std::size_t bytes_per_jump = sizeof "c2-a2";
    std::size_t bytes = text.size() + line.size() * bytes_per_jump;
    for (const auto& [other, its_text] : jump_notes()) {
        if (other != key) bytes += its_text.size() + other.size() * bytes_per_jump;
    }
    if (bytes > max_jump_notes_bytes) {
        throw PastLimit(Message{"note.too-many"}.with("limit", max_jump_notes_bytes >> 10),
                        max_jump_notes_bytes);
    }
    variations_.notes[std::move(key)] = std::move(text);
}

void Game::copy_notes_from(const Game& other) {
    for (const auto& [hole, note] : other.notes()) set_note(hole, note);
    for (const auto& [line, text] : other.jump_notes()) variations_.notes[line] = text;
}

void Game::set_puzzle(Puzzle puzzle) {
    assert(puzzle.start == puzzle_.start);
    puzzle_ = std::move(puzzle);
}

void Game::set_grade(std::optional<int> difficulty, std::optional<int> par) {
    puzzle_.difficulty = difficulty;
    puzzle_.par = par;
}

}  // namespace pegd
