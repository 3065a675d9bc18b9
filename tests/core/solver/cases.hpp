#pragma once

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/solver/solver.hpp"
#include "tests/support/positions.hpp"

namespace pegd::test {

/// A line of a file in tests/cases.
struct Case {
    Position position;
    Verdict verdict;
    std::optional<std::vector<Jump>> winning;
    std::optional<std::string> solutions;
    std::optional<int> moves;
    std::string board;

    bool agrees_with(const Analysis& analysis) const {
        const auto is_right = [&](JudgedJump judged) {
            const bool wins = std::ranges::count(*winning, judged.jump) > 0;
            return judged.verdict == (wins ? Verdict::winnable : Verdict::lost);
        };
        return analysis.verdict == verdict && std::ranges::all_of(analysis.jumps, is_right);
    }
};

inline std::vector<Case> read_cases(const std::string& path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::vector<Case> cases;
    for (std::string line; std::getline(file, line);) {
        const auto json = nlohmann::json::parse(line);
        Case next{position_of(json["text"].get<std::string>()),
                  json["verdict"] == "lost"       ? Verdict::lost
                  : json["verdict"] == "winnable" ? Verdict::winnable
                                                  : Verdict::unknown};
        next.board = json.value("board", "");
        if (json.contains("solutions")) next.solutions = json["solutions"].get<std::string>();
        if (json.contains("moves")) next.moves = json["moves"].get<int>();
        if (json.contains("winning")) {
            next.winning.emplace();
            for (const auto& name : json["winning"]) {
                next.winning->push_back(jump(name.get<std::string>()));
            }
        }
        cases.push_back(std::move(next));
    }
    return cases;
}

}  // namespace pegd::test
