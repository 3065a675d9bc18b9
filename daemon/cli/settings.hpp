#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace pegd {

/// What the command line and the environment decided.
struct Settings {
    /// Each is empty if there is nowhere for it.
    std::filesystem::path state_dir;
    std::filesystem::path cache_dir;
    std::filesystem::path packs_dir;
    /// Left to the framing if not given: editors save, scripts do not.
    std::optional<bool> save;
    std::size_t memory = std::size_t{256} << 20;
    /// The daemon ends when this process does.
    std::optional<int> client_process;
    /// An editor's unknown params are refused too, as a script's always are.
    bool strict = false;
    /// Off for a command that is gone before a table could pay for itself.
    bool tables_in_background = true;
    /// What the user would raise to give a search more time.
    std::string time_limit_name = "timeLimitMs";
};

}  // namespace pegd
