#include "core/puzzles/variant.hpp"

#include "core/puzzles/library.hpp"
#include "core/text/fault.hpp"
#include "core/text/jump_list.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/strings.hpp"

namespace pegd {
namespace {

Hole hole_meant_by(std::string_view typed, const Position& board) {
    const std::string_view name = trim_ascii_space(typed);
    const Hole hole = Hole::is_name(name) ? hole_named(name) : text::hole_on(board, name);
    board.require_hole(hole);
    return hole;
}

Position start_of(const Variant& variant, Position start) {
    if (variant.empty) {
        start.pegs = start.holes - HoleSet{hole_meant_by(*variant.empty, start)};
        start.goal = Goal();
        if (start.pegs.empty()) throw BadPuzzle(Message{"variant.no-peg"});
    }
    if (variant.target) {
        const bool is_any = ascii_lower(trim_ascii_space(*variant.target)) == "any";
        start.goal = is_any ? Goal() : Goal(hole_meant_by(*variant.target, start));
    }
    return start;
}

Puzzle puzzle_with(const Position& start, const Puzzle& original) {
    if (const Puzzle* const listed = find_puzzle(start); listed != nullptr && !is_lesson(*listed))
        return *listed;
    // The title of a classic board's variant can be told from its start, in any language.
    if (classic_board_of(start) != nullptr) return {start};
    Puzzle puzzle{start, Catalogue::english().say(title_of(original))};
    puzzle.credits = {original.credits.author, original.credits.source};
    return puzzle;
}

}  // namespace

void Variant::take_options_from(std::string& typed) {
    for (bool has_taken = true; std::exchange(has_taken, false);) {
        const std::size_t at = typed.rfind("--");
        if (at == typed.npos || (at > 0 && typed[at - 1] != ' ')) return;
        const std::size_t name_end = std::min(typed.find_first_of(" =", at), typed.size());
        const std::string name = typed.substr(at, name_end - at);
        for (const auto& [option, value] :
             {std::pair{"--empty", &empty}, {"--target", &target}, {"--after", &after}}) {
            if (name != option || typed.find('\n', at) != typed.npos) continue;
            *value = typed.substr(std::min(name_end + 1, typed.size()));
            // A shell would need quotes around several jumps, so people type them here too.
            std::erase_if(**value, [](char each) { return each == '"' || each == '\''; });
            typed.resize(at > 0 ? at - 1 : 0);
            has_taken = true;
        }
    }
}

Game varied(Game game, const Variant& variant) {
    const Position start = start_of(variant, game.puzzle().start);
    if (start != game.puzzle().start || (variant.empty && !game.history().empty())) {
        Game changed(puzzle_with(start, game.puzzle()));
        if (!variant.empty) {
            for (const Jump jump : game.history()) changed.jump(jump.from, jump.to);
        }
        for (const auto& [hole, note] : game.notes()) changed.set_note(hole, note);
        game = std::move(changed);
    }
    if (variant.after) play_written(*variant.after, game);
    return game;
}

void play_written(std::string_view jumps, Game& game) {
    for (const auto& [from, to, source] : text::jumps_written_in(jumps, game.position()))
        game.jump(from, to);
}

}  // namespace pegd
