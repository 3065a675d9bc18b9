#include <algorithm>
#include <charconv>
#include <map>
#include <span>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// The parts of "7x7cross:OOPPP...", or of "7x7cross#1234", which is a random seed.
struct GameId {
    int width = 0;
    int height = 0;
    bool is_seed = false;
    /// What follows the ':' or the '#'.
    std::string_view body;
};

std::optional<GameId> split_id(std::string_view line) {
    // The web version of Pegs gives a link that ends with the Game ID.
    constexpr std::string_view page = "pegs.html#";
    if (const auto link = line.find(page); link != line.npos) {
        line.remove_prefix(link + page.size());
        line = line.substr(0, line.find_first_of(" >)\""));
    }
    GameId id;
    const char* end = line.data() + line.size();
    const char* at = std::from_chars(line.data(), end, id.width).ptr;
    if (id.width <= 0 || at == end || (*at != 'x' && *at != 'X')) return std::nullopt;
    at = std::from_chars(at + 1, end, id.height).ptr;
    id.body = {std::find_if_not(at, end, is_ascii_letter), end};
    const std::string sign = ascii_lower(id.body.substr(0, id.body.starts_with('%') ? 3 : 1));
    id.is_seed = is_among(sign, " # %23 ");
    id.body.remove_prefix(sign.size());
    // "3x3: easy" is a title.
    if (id.height <= 0 || !is_among(sign, " : %3a # %23 ") || id.body.starts_with(' '))
        return std::nullopt;
    return id;
}

void draw(int width, int height, std::string_view letters, RawBoard& raw) {
    const std::int64_t needed = std::int64_t{width} * height;
    const auto given = static_cast<std::int64_t>(count_characters(letters));
    if (given != needed) {
        throw TextFault(Message{"text.game-id-length"}.with("needed", needed).with("given", given),
                        letters);
    }
    for (int i = 0; !letters.empty(); ++i) {
        const std::string_view letter = take_character(letters);
        // The letters are in the order of `Content`.
        const std::size_t at = std::string_view("ohp").find(ascii_lower(letter));
        if (at == letter.npos) throw TextFault::quoting("text.game-id-letter", letter);
        raw.add({i / width, i % width, letter, static_cast<Content>(at)});
    }
}

/// Reads "3,1-3,3", which gives the column and the row of each end, counted from 0.
WrittenJump read_move(std::string_view move, const RawBoard& raw) {
    const DrawnBoard board = board_of(raw, {});
    std::string_view rest = move;
    const auto take_hole = [&] {
        const auto column = row_number(take_word(rest, ",-"));
        const auto row = row_number(take_word(rest, ",-"));
        const auto is_there = [&](const Cell& cell) {
            return cell.column == column && cell.row == row;
        };
        const auto cell = std::ranges::find_if(raw.cells, is_there);
        if (cell == raw.cells.end()) throw TextFault::quoting("text.bad-save", move);
        return std::next(board.cells.begin(), cell - raw.cells.begin())->first;
    };
    return {take_hole(), take_hole(), move};
}

}  // namespace

std::optional<RawBoard> read_saved_game(const SourceLines& lines) {
    if (lines.empty() || !trim_blanks(lines.front()).starts_with("SAVEFILE:")) return std::nullopt;
    std::map<std::string_view, std::string_view> values;
    std::vector<std::pair<std::string_view, std::string_view>> steps;
    for (const std::string_view line : lines) {
        // "MOVE    :7:3,1-3,3" has a key, a length and a value.
        const SourceLines fields = split(trim_blanks(line), ':');
        if (fields.size() < 3) throw TextFault::quoting("text.bad-save", trim_blanks(line));
        const std::pair record(trim_blanks(fields[0]), span_of(fields[2], fields.back()));
        values.insert(record);
        if (record.first == "MOVE" || record.first == "RESTART") steps.push_back(record);
    }
    const auto value_of = [&](std::string_view key) {
        if (values.contains(key)) return values.at(key);
        throw TextFault(Message{"text.cut-save"}.with("text", std::string(key)), lines.back());
    };
    if (value_of("GAME") != "Pegs") throw TextFault::quoting("text.other-save", value_of("GAME"));
    const std::string size = std::string(value_of("CPARAMS")) + ':';
    const auto id = split_id(size);
    if (!id) throw TextFault::quoting("text.bad-save", value_of("CPARAMS"));
    RawBoard raw{.lattice = Lattice::square};
    draw(id->width, id->height, value_of("DESC"), raw);

    // The steps after the state on show were undone.
    const std::string_view shown = value_of("STATEPOS");
    std::size_t states = 0;
    std::from_chars(shown.data(), shown.data() + shown.size(), states);
    if (states == 0 || states > steps.size() + 1) throw TextFault::quoting("text.bad-save", shown);
    for (const auto& [key, value] : std::span(steps).first(states - 1)) {
        if (key == "MOVE") raw.jumps.push_back(read_move(value, raw));
        if (key == "RESTART") raw.jumps.clear();
    }
    return raw;
}

std::optional<RawBoard> read_game_id(const SourceLines& lines) {
    if (std::ranges::none_of(lines,
                             [](auto line) { return split_id(trim_blanks(line)).has_value(); }))
        return std::nullopt;
    RawBoard raw{.is_ours = true};
    for (const std::string_view line : lines) {
        const auto id = split_id(trim_blanks(line));
        if (id ? !raw.cells.empty() : !is_prose(line, {}))
            throw TextFault(Message{"text.second-board"}, trim_blanks(line));
        if (id && id->is_seed) throw TextFault(Message{"text.game-id-seed"}, id->body);
        if (id) draw(id->width, id->height, id->body, raw);
        if (!id) raw.prose.push_back(trim_blanks(line));
    }
    return raw;
}

}  // namespace pegd::text
