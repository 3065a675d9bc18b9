#pragma once

#include <optional>

namespace pegd::os {

enum class Stream { input, output, error };

bool is_terminal(Stream stream);

/// Nothing unless the stream is a terminal that knows its size.
std::optional<int> terminal_width(Stream stream);

}  // namespace pegd::os
