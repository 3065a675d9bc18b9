#pragma once

#include <filesystem>

#include "core/solver/engine.hpp"
#include "daemon/os/pages.hpp"
#include "daemon/search/table_cache.hpp"
#include "tests/bench/solver/timings.hpp"
#include "tests/core/solver/boards.hpp"
#include "tests/core/solver/cases.hpp"

namespace pegd::test {

/// An engine as the daemon sets it up, with an empty cache.
struct Rig {
    explicit Rig(EngineOptions options = {}) : engine(wired(options)) {}
    ~Rig() {
        std::error_code ignored;
        std::filesystem::remove_all(directory, ignored);
    }

    EngineOptions wired(EngineOptions options) {
        options.store = &cache;
        options.pages = &pages;
        return options;
    }

    std::filesystem::path directory = std::filesystem::temp_directory_path() /
                                      ("pegd-bench-" + std::to_string(std::random_device{}()));
    TableCache cache{directory};
    os::SystemPages pages;
    Engine engine;
};

inline void row(const std::string& work, const std::string& ours, const std::string& beside = "") {
    std::printf("| %s | %s | %s |\n", work.c_str(), ours.c_str(), beside.c_str());
    std::fflush(stdout);
}

inline void require(bool is_right, const Position& position) {
    if (!is_right) throw std::runtime_error("wrong answer for " + rows_of(position));
}

inline std::vector<Case> cases_in(const std::string& file) {
    return read_cases(PEGD_CASES + file);
}

}  // namespace pegd::test
