#pragma once

#include <string>
#include <string_view>

namespace pegd::text {

/// The UTF-8 for a file's bytes, which are UTF-8 or UTF-16, without its byte order mark.
/// Throws `BadPuzzle` at the first byte that is neither.
std::string decode(std::string_view bytes);

}  // namespace pegd::text
