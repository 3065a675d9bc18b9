#pragma once

// Declarations only: json.hpp itself is slow to compile, so only source files include it.
#include <nlohmann/json_fwd.hpp>

namespace pegd::rpc {

using Json = nlohmann::json;

}  // namespace pegd::rpc
