#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pegd {

/// How a client counts columns: bytes (Neovim) or UTF-16 units (VS Code, and LSP's default).
enum class Encoding { utf8, utf16 };

/// A byte that is not UTF-8 becomes U+FFFD.
std::u32string to_code_points(std::string_view utf8);
std::string to_utf8(std::u32string_view code_points);

bool is_utf8(std::string_view bytes);
int length_in(Encoding encoding, std::string_view utf8);

/// Terminal cells. `ambiguous_width` is for East Asian Ambiguous characters, such as ● and ○.
int cell_width(char32_t code_point, int ambiguous_width = 1);
int cell_width(std::string_view utf8, int ambiguous_width = 1);

/// Whether editors and terminals differ on its width: emoji, and what Unicode 16 made wide.
bool has_disputed_width(char32_t code_point);

/// Vowel signs such as ા, to which some editors give a cell and some none.
bool has_spacing_marks(std::string_view utf8);

/// The size in bytes of the first character that a reader would see, with its combining marks.
std::size_t first_grapheme_size(std::string_view utf8);

/// One printable character that is not a space and takes one cell.
bool is_one_cell_character(std::string_view utf8);

/// Whether it has nothing but spaces of any kind, tabs and line breaks.
bool is_white_space(std::string_view utf8);

/// A control character, a line break, or a character that reorders the text around it.
bool is_control(char32_t code_point);

/// Safe to draw on one line: line breaks and tabs become spaces, and other control characters,
/// those that reorder text among them, become "?".
std::string sanitize_for_display(std::string_view utf8);

/// Sanitized for display, and cut to a length that suits quoting a user's input in a message.
std::string excerpt(std::string_view utf8);

}  // namespace pegd
