// Each commit adds one to a counter in the database's first page, and the journal keeps that page
// as it was. So the journal's own database has the journal's counter, or one more. The layout of
// both files is described at https://sqlite.org/fileformat.html.

#include "daemon/store/stale_journal.hpp"

#include <fstream>

#include "daemon/os/paths.hpp"

namespace pegd {
namespace {

using sqlite::big_endian_at;
using sqlite::change_counter_at;

/// Nothing unless the journal is one that SQLite would play back.
std::optional<std::int64_t> counter_in_journal(const std::filesystem::path& path) {
    constexpr std::size_t original_pages_at = 16;
    constexpr std::size_t sector_size_at = 20;
    constexpr std::size_t page_size_at = 24;
    std::ifstream journal(path, std::ios::binary);
    std::string bytes(32, '\0');
    const auto read_at = [&](std::int64_t offset) {
        return journal.seekg(offset).read(bytes.data(), std::ssize(bytes)).good();
    };
    if (!read_at(0) || !bytes.starts_with("\xd9\xd5\x05\xf9")) return std::nullopt;
    if (big_endian_at(bytes, original_pages_at) == 0) return 0;
    // A record is a page's number, the page, and a checksum.
    const std::int64_t record_size = 4 + big_endian_at(bytes, page_size_at) + 4;
    for (auto offset = big_endian_at(bytes, sector_size_at); read_at(offset);
         offset += record_size) {
        if (big_endian_at(bytes, 0) == 1) return big_endian_at(bytes, 4 + change_counter_at);
    }
    return std::nullopt;
}

}  // namespace

void discard_stale_journal(const sqlite::Database& database) {
    const std::filesystem::path journal = os::path_of(database.journal_path());
    // Other daemons may be committing. The counter only grows, so looking both before and after
    // never takes their journal for a stale one.
    const std::int64_t before = database.change_counter();
    const auto expected = counter_in_journal(journal);
    if (!expected || (before <= *expected + 1 && database.change_counter() >= *expected)) return;
    std::error_code ignored;
    std::filesystem::remove(journal, ignored);
}

}  // namespace pegd
