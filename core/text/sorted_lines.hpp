#pragma once

#include "core/text/fault.hpp"
#include "core/text/headers.hpp"
#include "core/text/raw_board.hpp"

namespace pegd::text {

/// The lines of a text, sorted by what they are for. Blank lines are left out.
struct SortedLines {
    /// Throws `TextFault`.
    explicit SortedLines(std::string_view whole);

    /// Takes the brackets and quotes of source code off `others`. Returns false if there are none.
    bool unwrap_source_code();

    /// Turns the lines of jumps among `others` into headers, and hands the rest to the reader of
    /// their form. Call it once. Throws `TextFault`.
    RawBoard take_board();

    std::string_view text;
    Legend legend;
    std::vector<Header> headers;
    SourceLines comments;
    SourceLines others;
    /// The comments that could be rows as well: each is as wide as the rows, and next to one.
    SourceLines comments_like_rows;
    std::vector<TextWarning> warnings;
};

/// Whether a line starts with '#', and is not a row such as "##ooo##", which has gaps drawn as '#'.
bool is_comment(std::string_view line, const Legend& legend = {});

/// Whether a line starts with '#' and has only symbols, so that it could be a row after all.
bool looks_like_hash_row(std::string_view line);

}  // namespace pegd::text
