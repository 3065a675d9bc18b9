#pragma once

#include "daemon/cli/options.hpp"

namespace pegd::cli {

/// Returns the exit status.
int run(const Options& options);

}  // namespace pegd::cli
