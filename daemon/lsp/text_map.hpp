#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/words/unicode.hpp"
#include "protocol/field.hpp"

namespace pegd::lsp {

/// What LSP calls a position: both from 0, and `character` in the negotiated encoding.
struct Place {
    static Place read(const rpc::Field& field);
    static int read_index(const rpc::Field& field);

    int line = 0;
    int character = 0;
};

/// `end` is exclusive.
struct Range {
    static Range read(const rpc::Field& field);

    Place start;
    Place end;
};

void to_json(rpc::Json& json, const Place& place);
void to_json(rpc::Json& json, const Range& range);

/// Translates between the views into a text that core works with, and the ranges of LSP.
class TextMap {
public:
    /// `text` must be UTF-8, and outlive the map.
    TextMap(std::string_view text, Encoding encoding);

    Range range_of(std::string_view part) const;

    /// A place past the end of its line, or of the text, stands for that end.
    std::string_view part_at(const Range& range) const;

private:
    Place place_of(std::size_t offset) const;
    std::size_t offset_of(Place place) const;

    std::string_view text_;
    Encoding encoding_;
    std::vector<std::size_t> line_starts_{0};
    mutable std::size_t last_offset_ = 0;
    mutable int last_character_ = 0;
};

}  // namespace pegd::lsp
