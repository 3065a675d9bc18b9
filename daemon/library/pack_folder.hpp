#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "core/puzzles/library.hpp"
#include "daemon/os/file_state.hpp"

namespace pegd {

/// Of all the player's packs together.
inline constexpr std::size_t max_pack_puzzles = 20'000;
inline constexpr std::int64_t max_packs_bytes = 16 << 20;

/// The folder of the player's own packs. Nothing is read until it is asked for.
class PackFolder {
public:
    /// An empty path has no packs.
    explicit PackFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The built-in packs and then the folder's, with their puzzles named but not graded. Nothing
    /// if no file has changed since the last call.
    std::optional<Library> read_if_changed();

    /// Makes the folder if it is not there, and gives it. Throws `Refusal`.
    const std::filesystem::path& make() const;

private:
    using Listing = std::map<std::filesystem::path, os::FileState>;

    std::filesystem::path folder_;
    std::optional<Listing> listing_;
};

}  // namespace pegd
