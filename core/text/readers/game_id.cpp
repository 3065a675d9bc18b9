#include <algorithm>
#include <charconv>
#include <cstdint>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"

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

void draw(const GameId& id, RawBoard& raw) {
    if (id.body.starts_with('#')) throw TextFault(Message{"text.game-id-seed"}, id.body);
    std::string_view letters = id.body.substr(1);
    const std::int64_t needed = std::int64_t{id.width} * id.height;
    const auto given = static_cast<std::int64_t>(count_characters(letters));
    if (given != needed) {
        throw TextFault(Message{"text.game-id-length"}.with("needed", needed).with("given", given),
                        letters);
    }
    for (int i = 0; !letters.empty(); ++i) {
        const std::string_view letter = take_character(letters);
        raw.add({i / id.width, i % id.width, content_of(letter), letter, true});
    }
}

}  // namespace

std::optional<RawBoard> read_game_id(const SourceLines& lines) {
    const auto id_line =
        std::ranges::find_if(lines, [](auto line) { return split_id(strip(line)).has_value(); });
    if (id_line == lines.end()) return std::nullopt;
    RawBoard raw;
    for (auto at = lines.begin(); at != lines.end(); ++at) {
        const std::string_view line = strip(*at);
        const auto id = split_id(line);
        if (id && at == id_line) {
            draw(*id, raw);
        } else if (!id && is_prose(line, Legend{})) {
            raw.prose.push_back(line);
        } else {
            throw TextFault(Message{"text.second-board"}, line);
        }
    }
    return raw;
}

}  // namespace pegd::text
