#pragma once

#include <span>

#include "core/text/raw_board.hpp"

/// What stands around a board: prose, column headings and row numbers.
namespace pegd::text {

/// Whether a line is prose, that is, words for people. A row with a typing slip in it is not prose,
/// since the row would then be lost.
bool is_prose(std::string_view line, const Legend& legend);

/// Reads the number in "3", "3.", "Row 3" or "પંક્તિ ૩".
std::optional<int> row_number(std::string_view label);

/// Reads the number in "3" or "Column 3", or that of the letter in "c" or "કૉલમ C".
std::optional<int> column_number(std::string_view label);

/// Returns how many columns a line such as "a b c", "ABC" or "1 2 3" heads, or 0 for other lines.
int count_headings(std::string_view line, const Legend& legend);

struct RowStart {
    std::string_view label;
    std::string_view rest;
};

/// Cuts a drawn row after its first word, or after "Row 3:".
RowStart start_of(std::string_view row);

/// Whether the rows start with their numbers, and not with cells that are digits. Throws
/// `TextFault` if a number is missing or out of turn, since a row may then be missing too.
bool are_numbered(std::span<const RowStart> rows, const Legend& legend);

/// Throws `TextFault` if a blank line or a title stands between some of the rows. A blank line
/// after every row is only wide spacing.
void require_one_board(const RawBoard& raw);

}  // namespace pegd::text
