#include "daemon/search/table_cache.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <thread>

#include "core/solver/engine.hpp"
#include "daemon/os/pages.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
namespace fs = std::filesystem;

namespace {

using Bytes = std::vector<std::byte>;

struct CacheFolder {
    ~CacheFolder() { fs::remove_all(root); }

    std::vector<fs::path> files() const { return {fs::directory_iterator(path), {}}; }

    void age_files() const {
        for (const fs::path& file : files()) {
            fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours{1});
        }
    }

    const fs::path root =
        fs::temp_directory_path() / ("pegd-cache-test-" + std::to_string(std::random_device{}()));
    const fs::path path = root / "cache";
    TableCache cache{path};
};

Bytes noise(std::size_t size) {
    std::minstd_rand random(size);
    Bytes bytes(size);
    for (std::byte& byte : bytes) byte = static_cast<std::byte>(random());
    return bytes;
}

std::optional<Bytes> loaded(TableCache& cache, const std::string& key) {
    Bytes table(cache.size_of(key).value_or(0));
    return cache.load(key, table, {}) ? std::optional{table} : std::nullopt;
}

void flip_byte(const fs::path& path, std::streamoff at) {
    std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
    const int byte = file.seekg(at).get();
    file.seekp(at).put(static_cast<char>(byte ^ 1));
}

}  // namespace

TEST_CASE_FIXTURE(CacheFolder, "a table comes back as it was saved") {
    CHECK_FALSE(cache.size_of("a"));
    CHECK_FALSE(fs::exists(root));

    const Bytes table = noise(2'500'000);
    cache.save("a", table, {});
    TableCache other(path);
    CHECK((loaded(other, "a") == table));
    CHECK_FALSE(loaded(other, "b"));
    CHECK(files().size() == 1);
}

TEST_CASE_FIXTURE(CacheFolder, "a damaged table is refused, and replaced by the next save") {
    const Bytes table = noise(1'100'000);
    const auto check_refused = [&](auto damage) {
        cache.save("a", table, {});
        REQUIRE((loaded(cache, "a") == table));
        damage(files().at(0));
        CHECK_FALSE(loaded(cache, "a"));
    };
    for (const int at : {0, 1'099'999, 1'100'007}) {
        check_refused([&](const fs::path& file) { flip_byte(file, at); });
    }
    for (const int size : {0, 8, 1'100'000, 1'200'000}) {
        check_refused([&](const fs::path& file) { fs::resize_file(file, size); });
    }
    check_refused([&](const fs::path& file) {
        fs::remove(file);
        cache.save("b", table, {});
        fs::rename(files().at(0), file);
    });
}

TEST_CASE_FIXTURE(CacheFolder, "a cache that cannot be written keeps nothing") {
    fs::create_directory(root);
    std::ofstream(path) << "a file in the way";
    cache.save("a", noise(100), {});
    CHECK_FALSE(loaded(cache, "a"));
}

TEST_CASE_FIXTURE(CacheFolder, "a spent budget neither saves nor loads") {
    Bytes table = noise(100);
    cache.save("a", table, {});
    cache.save("b", table, Budget::lasting({}));
    CHECK(files().size() == 1);
    CHECK_FALSE(cache.load("a", table, Budget::lasting({})));
}

TEST_CASE_FIXTURE(CacheFolder, "the cap pushes out the least recently used") {
    TableCache small(path, 2500);
    for (const auto* key : {"a", "b"}) {
        small.save(key, noise(1000), {});
        age_files();
    }
    CHECK(loaded(small, "a"));
    small.save("c", noise(1000), {});
    small.save("too large", noise(3000), {});
    CHECK(loaded(small, "a"));
    CHECK(loaded(small, "c"));
    CHECK(files().size() == 2);
}

TEST_CASE_FIXTURE(CacheFolder, "a table that is being read is replaced whole, or stays whole") {
    const Bytes table(40'000'000, std::byte{1});  // Large enough to be deleted in pieces.
    cache.save("a", table, {});
    {
        const std::ifstream reader(files().at(0), std::ios::binary);
        cache.save("a", table, {});
    }
    CHECK(files().size() == 1);
    CHECK((loaded(cache, "a") == table));
}

TEST_CASE_FIXTURE(CacheFolder, "a save clears stale partial files, and nothing else") {
    fs::create_directories(path);
    std::ofstream(path / "pegd-1.1.partial") << "stale";
    std::ofstream(path / "diary.partial") << "not ours";
    age_files();
    std::ofstream(path / "pegd-1.2.partial") << "another daemon is writing this";
    cache.save("a", noise(100), {});
    CHECK_FALSE(fs::exists(path / "pegd-1.1.partial"));
    CHECK(files().size() == 3);
}

TEST_CASE_FIXTURE(CacheFolder, "readers never see half of what writers save") {
    const Bytes table = noise(1'500'000);
    const auto save_and_load = [&] {
        TableCache own(path);
        for (int i = 0; i < 10; ++i) {
            own.save("a", table, {});
            CHECK((loaded(own, "a").value_or(table) == table));
        }
    };
    {
        const std::jthread first(save_and_load);
        const std::jthread second(save_and_load);
    }
    CHECK((loaded(cache, "a") == table));
    CHECK(files().size() == 1);
}

TEST_CASE_FIXTURE(CacheFolder, "an engine on system pages mends a damaged cache") {
    const Position game = test::position_of("ooooooo/ooooooo/ooooooo/oo.oooo");
    os::SystemPages pages;
    const auto solve = [&] {
        Engine engine({.store = &cache, .pages = &pages});
        engine.prepare_table(game, {});
        return test::names(engine.solve(game, {}).jumps);
    };
    const std::string expected = solve();
    REQUIRE_FALSE(expected.empty());
    const fs::path file = files().at(0);
    const auto size = fs::file_size(file);
    CHECK(solve() == expected);
    fs::resize_file(file, size / 2);
    CHECK(solve() == expected);
    CHECK(fs::file_size(file) == size);
}
