#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/text/headers.hpp"
#include "core/text/raw_board.hpp"

namespace pegd::text {

/// The lines of a text by what they are for, without the blank ones.
struct SortedLines {
    /// `assumed` holds unless the text has a legend of its own. Throws `TextFault`.
    explicit SortedLines(std::string_view whole, Legend assumed = {});

    /// Sets aside what books and programs put around a board: lines of jumps without a header, a
    /// line with its size, and the brackets and quotes of source code. False if there is none.
    bool unwrap();

    /// What the first reader that knows the form makes of `others`. Throws `TextFault`.
    RawBoard board() const;

    std::string_view text;
    Legend legend;
    std::optional<Lattice> lattice;
    std::vector<Header> headers;
    SourceLines comments;
    SourceLines others;
    /// Such as "7 7". Empty until `unwrap` finds one.
    std::string_view size_line;
};

/// Some people draw the corners of a board with '#'. Such a row must not vanish as a comment.
bool is_comment(std::string_view line, const Legend& legend);

/// Throws `TextFault` unless the line agrees with the board. It may then be a count of boards.
void check_size(std::string_view size_line, int rows_drawn, int columns);

}  // namespace pegd::text
