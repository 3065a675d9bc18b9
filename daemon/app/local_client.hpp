#pragma once

#include <memory>

#include "daemon/cli/requester.hpp"
#include "daemon/cli/settings.hpp"

namespace pegd {

/// A client with the daemon inside it, which speaks the lines framing like any script.
std::unique_ptr<cli::Requester> make_local_client(const Settings& settings);

}  // namespace pegd
