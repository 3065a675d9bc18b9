#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <span>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// "7x7cross:OOPPP...", or "7x7cross#1234" for a seed.
struct GameId {
    int width = 0;
    int height = 0;
    /// From the ':' or '#' on.
    std::string_view body;
};

std::optional<GameId> split_id(std::string_view line) {
    GameId id;
    const char* end = line.data() + line.size();
    const char* at = std::from_chars(line.data(), end, id.width).ptr;
    if (id.width <= 0 || at == end || (*at != 'x' && *at != 'X')) return std::nullopt;
    at = std::from_chars(at + 1, end, id.height).ptr;
    id.body = {std::find_if_not(at, end, is_ascii_letter), end};
    const bool has_body = id.body.starts_with(':') || id.body.starts_with('#');
    // "3x3: easy" is a title.
    if (id.height <= 0 || !has_body || id.body.substr(1).starts_with(' ')) return std::nullopt;
    return id;
}

Content content_of(std::string_view letter) {
    if (letter == "P" || letter == "p") return Content::peg;
    if (letter == "H" || letter == "h") return Content::empty;
    if (letter == "O" || letter == "o") return Content::no_hole;
    throw TextFault::quoting("text.game-id-letter", letter);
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
        raw.add({i / width, i % width, content_of(letter), letter, true});
    }
}

/// "MOVE    :7:3,1-3,3" is a key, a length and a value.
std::pair<std::string_view, std::string_view> split_record(std::string_view line) {
    const std::vector<std::string_view> fields = split(trim_blanks(line), ':');
    if (fields.size() < 3) throw TextFault::quoting("text.bad-save", trim_blanks(line));
    return {trim_blanks(fields[0]), span_of(fields[2], fields.back())};
}

/// "3,1-3,3" is the column and the row of each end, from 0.
RawJump read_move(std::string_view move, const std::vector<Cell>& cells) {
    std::string_view rest = move;
    const auto take_cell = [&] {
        const std::string_view column = take_word(rest, ",-");
        const std::string_view row = take_word(rest, ",-");
        const auto cell = std::ranges::find_if(cells, [&](const Cell& each) {
            return std::to_string(each.column) == column && std::to_string(each.row) == row;
        });
        if (cell == cells.end()) throw TextFault::quoting("text.bad-save", move);
        return cell->source;
    };
    return {take_cell(), take_cell(), move};
}

}  // namespace

std::optional<RawBoard> read_saved_game(const SourceLines& lines) {
    if (lines.empty() || !trim_blanks(lines.front()).starts_with("SAVEFILE:")) return std::nullopt;
    std::map<std::string_view, std::string_view> values;
    std::vector<std::pair<std::string_view, std::string_view>> steps;
    for (const std::string_view line : lines) {
        const auto record = split_record(line);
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
    RawBoard raw;
    draw(id->width, id->height, value_of("DESC"), raw);

    // The steps after the state on show were undone.
    const std::string_view shown = value_of("STATEPOS");
    std::size_t states = 0;
    std::from_chars(shown.data(), shown.data() + shown.size(), states);
    if (states == 0 || states > steps.size() + 1) throw TextFault::quoting("text.bad-save", shown);
    for (const auto& [key, value] : std::span(steps).first(states - 1)) {
        if (key == "MOVE") raw.jumps.push_back(read_move(value, raw.cells));
        if (key == "RESTART") raw.jumps.clear();
    }
    return raw;
}

std::optional<RawBoard> read_game_id(const SourceLines& lines) {
    const auto id_line = std::ranges::find_if(
        lines, [](auto line) { return split_id(trim_blanks(line)).has_value(); });
    if (id_line == lines.end()) return std::nullopt;
    RawBoard raw;
    for (auto at = lines.begin(); at != lines.end(); ++at) {
        const std::string_view line = trim_blanks(*at);
        const auto id = split_id(line);
        if (id && at == id_line) {
            if (id->body.starts_with('#')) throw TextFault(Message{"text.game-id-seed"}, id->body);
            draw(id->width, id->height, id->body.substr(1), raw);
        } else if (!id && is_prose(line, Legend{})) {
            raw.prose.push_back(line);
        } else {
            throw TextFault(Message{"text.second-board"}, line);
        }
    }
    return raw;
}

}  // namespace pegd::text
