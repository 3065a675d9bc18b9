#pragma once

#include "daemon/cli/settings.hpp"

namespace pegd {

/// Serves one client on stdin and stdout until it is done. Returns the exit status.
int serve_stdio(const Settings& settings);

}  // namespace pegd
