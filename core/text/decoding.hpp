#pragma once

#include <string>
#include <string_view>

namespace pegd::text {

/// Turns the bytes of a file into UTF-8 without a byte order mark. The bytes must be UTF-8, or
/// UTF-16 that starts with its mark. Throws `BadPuzzle` at the first character that is neither.
std::string decode(std::string_view bytes);

}  // namespace pegd::text
