#pragma once

#include <string>

namespace pegd {

/// A file's bytes, or stdin's for "-". Throws `Refusal` if it cannot be read, or has more than
/// `most`.
std::string read_input(const std::string& path, std::size_t most);

}  // namespace pegd
