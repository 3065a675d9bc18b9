#pragma once

#include <cstdint>
#include <filesystem>

#include "core/solver/table_store.hpp"

namespace pegd {

/// Solver tables on disk, one file each, shared by every daemon that is given the directory.
///
/// A file gets its name only once it is whole, and is believed only if its checksum, which covers
/// the key too, is right. So any file may be deleted at any time. A lock only saves daemons from
/// building one table side by side.
class TableCache : public TableStore {
public:
    static constexpr std::uintmax_t default_cap = std::uintmax_t{2} << 30;

    /// Touches no file yet. To stay within `cap` bytes, it deletes the least recently used tables.
    explicit TableCache(std::filesystem::path directory, std::uintmax_t cap = default_cap)
        : directory_(std::move(directory)), cap_(cap) {}

    std::unique_ptr<Claim> claim(const std::string& key, const Budget& budget) override;
    std::optional<std::size_t> size_of(const std::string& key) override;
    bool load(const std::string& key, std::span<std::byte> table, const Budget& budget) override;
    void save(const std::string& key, std::span<const std::byte> table,
              const Budget& budget) override;

private:
    std::filesystem::path path_of(const std::string& key) const;
    bool make_room(const Budget& budget) const;

    const std::filesystem::path directory_;
    const std::uintmax_t cap_;
};

}  // namespace pegd
