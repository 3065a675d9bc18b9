#pragma once

#include <string>

#include "protocol/json.hpp"

namespace pegd::cli {

/// The Source that a command's argument stands for. A file of that name comes first. Throws
/// `Refusal` if it looks like a file that cannot be read.
rpc::Json source_for(const std::string& argument);

/// A file's bytes, or stdin's for "-". Throws `Refusal` past the size of a message.
std::string read_input(const std::string& path);

}  // namespace pegd::cli
