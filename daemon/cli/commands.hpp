#pragma once

#include "daemon/cli/options.hpp"
#include "daemon/cli/requester.hpp"

namespace pegd::cli {

/// Runs any command but `serve`, and returns the exit status.
int run(const Options& options, Requester& daemon);

}  // namespace pegd::cli
