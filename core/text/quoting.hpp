#pragma once

#include <string>
#include <string_view>

/// A title or a note is read as it was typed, backslashes and all. Text that would not survive
/// that is written in the quotes of the shell: $'two\nlines'.
namespace pegd::text {

/// `compact` takes three characters where `readable` takes six, for text that would be too long.
enum class Escapes { readable, compact };

/// `text` itself where it can stand at the end of a line, and otherwise its quoted form.
std::string quoted_if_needed(std::string_view text, Escapes escapes = Escapes::readable);

std::string quoted(std::string_view text, Escapes escapes = Escapes::readable);

/// Throws `TextFault` at a backslash that stands for nothing.
std::string unquoted(std::string_view typed);

}  // namespace pegd::text
