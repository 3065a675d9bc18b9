#include "daemon/lsp/text_map.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/text/scanning.hpp"

namespace pegd::lsp {

Place Place::read(const rpc::Field& field) {
    return {read_index(field["line"]), read_index(field["character"])};
}

int Place::read_index(const rpc::Field& field) {
    return static_cast<int>(field.integer({0, std::numeric_limits<int>::max()}));
}

Range Range::read(const rpc::Field& field) {
    return {Place::read(field["start"]), Place::read(field["end"])};
}

void to_json(rpc::Json& json, const Place& place) {
    json = {{"line", place.line}, {"character", place.character}};
}

void to_json(rpc::Json& json, const Range& range) {
    json = {{"start", range.start}, {"end", range.end}};
}

TextMap::TextMap(std::string_view text, Encoding encoding) : text_(text), encoding_(encoding) {
    // LSP knows only these line endings, though puzzle text knows more.
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) {
            line_starts_.push_back(i + 1);
        }
    }
}

Range TextMap::range_of(std::string_view part) const {
    const std::size_t start = text::offset_in(text_, part);
    return {place_of(start), place_of(start + part.size())};
}

std::string_view TextMap::part_at(const Range& range) const {
    const std::size_t start = offset_of(range.start);
    return text_.substr(start, std::max(start, offset_of(range.end)) - start);
}

Place TextMap::place_of(std::size_t offset) const {
    const auto line = std::ranges::upper_bound(line_starts_, offset) - 1;
    // Counting on from the last place keeps a walk along one long line linear.
    if (last_offset_ < *line || last_offset_ > offset) {
        last_offset_ = *line;
        last_character_ = 0;
    }
    last_character_ += length_in(encoding_, text_.substr(last_offset_, offset - last_offset_));
    last_offset_ = offset;
    return {static_cast<int>(line - line_starts_.begin()), last_character_};
}

std::size_t TextMap::offset_of(Place place) const {
    if (place.line >= std::ssize(line_starts_)) return text_.size();
    std::string_view rest = text_.substr(line_starts_[place.line]);
    while (!rest.empty() && rest.front() != '\n' && rest.front() != '\r') {
        place.character -= length_in(encoding_, text::first_character(rest));
        if (place.character < 0) break;
        text::take_character(rest);
    }
    return text::offset_in(text_, rest);
}

}  // namespace pegd::lsp
