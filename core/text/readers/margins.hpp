#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/text/legend.hpp"

/// What stands around a board: prose, column headings and row numbers.
namespace pegd::text {

/// Whether a line is words for people. A row with a slip in it is not, for it would be lost.
bool is_prose(std::string_view line, const Legend& legend);

/// The number in "3", "3.", "Row 3" or "પંક્તિ ૩".
std::optional<int> row_number(std::string_view label);

/// The number in "3" or "Column 3", or that of the letter in "c" or "કૉલમ C".
std::optional<int> column_number(std::string_view label);

/// How many columns a line such as "a b c", "ABC" or "1 2 3" heads. 0 if it is no such line.
int count_headings(std::string_view line, const Legend& legend);

/// What a row starts with, and what comes after.
struct RowStart {
    std::string_view label;
    std::string_view rest;
};

/// Cuts a drawn row after its first word, or after "Row 3:".
RowStart start_of(std::string_view row);

/// Whether the rows start with their numbers, given that 1 and 0 are also symbols. Throws
/// `TextFault` if they do but a number is missing or out of turn, since a row may be too.
bool are_numbered(std::span<const RowStart> rows, const Legend& legend);

}  // namespace pegd::text
