#include "daemon/search/table_cache.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <vector>

#include "daemon/os/file_lock.hpp"
#include "daemon/os/system.hpp"

namespace pegd {
namespace {

namespace fs = std::filesystem;
using FileClock = fs::file_time_type::clock;

/// A file is the table's bytes, then this. It is the hash of each chunk in turn, seeded with the
/// hash before, and at first with the key's.
using Checksum = std::uint64_t;

/// The work between two looks at the budget.
constexpr std::size_t chunk_size = std::size_t{1} << 20;
constexpr std::uintmax_t quick_to_delete = std::uintmax_t{32} << 20;

constexpr std::string_view prefix = "pegd-";
constexpr std::string_view whole_suffix = ".table";
constexpr std::string_view partial_suffix = ".partial";

/// A partial file that has not been written to for this long has lost its writer.
constexpr std::chrono::minutes stale_after{2};

Checksum hash_of(const std::string& key) {
    return XXH3_64bits(key.data(), key.size());
}

/// Calls `transfer` on each chunk. Nothing if that fails, or if the budget runs out.
template <class Byte, class Transfer>
std::optional<Checksum> in_chunks(const std::string& key, std::span<Byte> table,
                                  const Budget& budget, Transfer transfer) {
    Checksum sum = hash_of(key);
    while (!table.empty()) {
        const std::span<Byte> chunk = table.first(std::min(chunk_size, table.size()));
        if (budget.is_spent() || !transfer(chunk)) return std::nullopt;
        sum = XXH3_64bits_withSeed(chunk.data(), chunk.size(), sum);
        table = table.subspan(chunk.size());
    }
    return sum;
}

/// A name of its own for a file that is not, or is no longer, the table `whole`.
fs::path partial_for(fs::path whole) {
    return whole.replace_extension(std::to_string(std::random_device{}()).append(partial_suffix));
}

/// Deleting a gigabyte at once takes too long, so it goes piece by piece. If the budget runs out
/// first, the rest is dated so that the next save deletes it before all else.
bool discard(const fs::path& file, const Budget& budget) {
    // Renamed first, so that a reader is never left with part of a table. Windows refuses while
    // there is a reader, and the table then stays whole.
    const fs::path path = partial_for(file);
    std::error_code error;
    fs::rename(file, path, error);
    if (error) return !fs::exists(file, error) && !error;
    std::uintmax_t size = fs::is_symlink(path, error) ? 0 : fs::file_size(path, error);
    for (; !error && size > quick_to_delete; size -= quick_to_delete) {
        if (budget.is_spent()) {
            fs::last_write_time(path, FileClock::now() - std::chrono::years{1}, error);
            return false;
        }
        fs::resize_file(path, size - quick_to_delete, error);
    }
    fs::remove(path, error);
    return !error;
}

struct CacheFile {
    fs::file_time_type used;
    fs::path path;
    std::uintmax_t size;
};

/// Only the cache's own, in case the directory holds others. The least recently used first.
std::vector<CacheFile> files_in(const fs::path& directory) {
    std::vector<CacheFile> files;
    std::error_code error;
    for (fs::directory_iterator entry(directory, error), end; entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(prefix)) continue;
        if (!name.ends_with(whole_suffix) && !name.ends_with(partial_suffix)) continue;
        const auto used = entry->last_write_time(error);
        const std::uintmax_t size = entry->file_size(error);
        if (!error) files.push_back({used, entry->path(), size});
    }
    std::ranges::sort(files, {}, &CacheFile::used);
    return files;
}

}  // namespace

std::unique_ptr<TableStore::Claim> TableCache::claim(const std::string& key, const Budget& budget) {
    struct Locked : Claim {
        std::unique_ptr<os::FileLock> lock;
    };
    auto claim = std::make_unique<Locked>();
    try {
        os::create_private_dirs(directory_);
        const fs::path path = path_of(key).replace_extension(".lock");
        while (!(claim->lock = os::FileLock::try_lock(path))) {
            if (budget.is_spent()) return nullptr;
            std::this_thread::sleep_for(poll_interval);
        }
    } catch (const std::system_error&) {
        return nullptr;
    }
    return claim;
}

std::optional<std::size_t> TableCache::size_of(const std::string& key) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path_of(key), error);
    if (error || size <= sizeof(Checksum)) return std::nullopt;
    return size - sizeof(Checksum);
}

bool TableCache::load(const std::string& key, std::span<std::byte> table, const Budget& budget) {
    if (size_of(key) != table.size()) return false;
    const fs::path path = path_of(key);
    std::ifstream file(path, std::ios::binary);
    const auto read = [&](std::span<std::byte> bytes) {
        return file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)).good();
    };
    const auto sum = in_chunks(key, table, budget, read);
    Checksum stated = 0;
    if (!sum || !read(std::as_writable_bytes(std::span{&stated, 1})) || stated != sum) return false;

    std::error_code ignored;
    fs::last_write_time(path, FileClock::now(), ignored);
    return true;
}

void TableCache::save(const std::string& key, std::span<const std::byte> table,
                      const Budget& budget) {
    const std::uintmax_t size = table.size() + sizeof(Checksum);
    if (size > cap_ || budget.is_spent()) return;
    try {
        os::create_private_dirs(directory_);
    } catch (const std::system_error&) {
        return;
    }

    const fs::path path = path_of(key);
    const fs::path partial = partial_for(path);
    std::error_code error;
    std::ofstream file(partial, std::ios::binary);
    if (!file) return;
    fs::permissions(partial, fs::perms::owner_read | fs::perms::owner_write, error);
    // At its full size from the start, so that other daemons count it against the cap.
    fs::resize_file(partial, size, error);

    const auto write = [&](std::span<const std::byte> bytes) {
        return file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).good();
    };
    const bool has_room = !error && make_room(budget);
    const auto sum = has_room ? in_chunks(key, table, budget, write) : std::nullopt;
    if (sum) write(std::as_bytes(std::span{&*sum, 1}));
    file.close();

    // Renaming over a file makes some file systems flush the new one, which could take seconds.
    const bool is_whole = sum && file.good() && discard(path, budget);
    if (is_whole) fs::rename(partial, path, error);
    if (!is_whole || error) discard(partial, budget);
}

fs::path TableCache::path_of(const std::string& key) const {
    return directory_ /
           std::string(prefix).append(std::to_string(hash_of(key))).append(whole_suffix);
}

/// Deletes stale partial files, then tables until the rest fit. False if they still do not.
bool TableCache::make_room(const Budget& budget) const {
    const std::vector<CacheFile> files = files_in(directory_);
    std::uintmax_t total = 0;
    for (const auto& [used, path, size] : files) {
        const bool stale =
            path.extension() == partial_suffix && FileClock::now() - used > stale_after;
        if (!stale || !discard(path, budget)) total += size;
    }
    for (const auto& [used, path, size] : files) {
        if (total > cap_ && path.extension() == whole_suffix && discard(path, budget))
            total -= size;
    }
    return total <= cap_;
}

}  // namespace pegd
