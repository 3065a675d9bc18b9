#include "core/game/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/board/refusal.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

Game::Game(Puzzle puzzle, Variations variations)
    : puzzle_(std::move(puzzle)), position_(puzzle_.start), variations_(std::move(variations)) {}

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

void Game::set_note(Hole hole, std::optional<std::string> mark, std::optional<std::string> text) {
    position_.require_hole(hole);
    if (mark && !mark->empty() && !is_one_cell_character(*mark)) {
        throw Refusal(Message{"note.bad-mark"});
    }
    if (text && to_code_points(*text).size() > max_note_code_points) {
        throw PastLimit(Message{"note.too-long"}.with("limit", max_note_code_points),
                        max_note_code_points);
    }
    Note& note = notes_[hole];
    if (mark) note.mark = std::move(*mark);
    if (text) note.text = std::move(*text);
    if (note == Note{}) notes_.erase(hole);
}

void Game::toggle_mark(Hole hole, const std::optional<std::string>& mark) {
    const std::string present = note_at(hole).mark;
    const bool removes = mark ? mark == present : !present.empty();
    set_note(hole, removes ? "" : mark.value_or("!"), std::nullopt);
}

void Game::clear_note(Hole hole) {
    position_.require_hole(hole);
    notes_.erase(hole);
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
