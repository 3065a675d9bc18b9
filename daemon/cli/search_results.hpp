#pragma once

#include "daemon/cli/options.hpp"
#include "daemon/cli/printer.hpp"

namespace pegd::cli {

/// "c2-a2", for a Jump of a result.
std::string name_of_jump(const rpc::Json& jump);

/// Prints what solve, analyze, count, finishes or best has found, in words.
void print_search_result(const rpc::Json& result, const std::string& prefix, const Options& options,
                         Printer& printer);

}  // namespace pegd::cli
