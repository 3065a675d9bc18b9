#pragma once

#include <string>
#include <string_view>

/// A title or a note is read as it was typed, backslashes and all. Text with line breaks or
/// control characters is written in the quotes of the shell: $'two\nlines'.
namespace pegd::text {

/// A compact escape takes three characters and a readable one six. Very long games need the former.
enum class Escapes { readable, compact };

/// Returns `text` itself if it can stand at the end of a line, and otherwise its quoted form.
std::string quoted_if_needed(std::string_view text, Escapes escapes = Escapes::readable);

std::string quoted(std::string_view text, Escapes escapes = Escapes::readable);

/// Throws `TextFault` at a backslash that stands for nothing.
std::string unquoted(std::string_view typed);

}  // namespace pegd::text
