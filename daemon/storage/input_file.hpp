#pragma once

#include <string>

namespace pegd {

/// A file's bytes, or stdin's for "-". Throws `Refusal` if it cannot be read, or is larger than a
/// message may be.
std::string read_input(const std::string& path);

}  // namespace pegd
