#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace pegd {

/// What the command line and the environment decided.
struct Settings {
    /// Each path is empty if no such folder can be found.
    std::filesystem::path state_dir;
    std::filesystem::path cache_dir;
    std::filesystem::path packs_dir;
    /// If it is not given, the framing decides: editors save, and scripts do not.
    std::optional<bool> save;
    std::size_t memory = std::size_t{256} << 20;
    /// The daemon ends when this process does.
    std::optional<int> client_process;
    /// An editor's unknown params are refused too, as a script's always are.
    bool strict = false;
    /// Off for a command that ends too soon to gain from a table.
    bool tables_in_background = true;
    /// What the user would raise to give a search more time.
    std::string time_limit_name = "timeLimitMs";
};

}  // namespace pegd
