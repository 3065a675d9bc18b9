#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "core/board/puzzle.hpp"
#include "core/board/refusal.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/words/catalogue.hpp"

namespace pegd::test {

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// In English, having checked that every language can say it.
inline std::string said(const Message& message) {
    for (const Catalogue& catalogue : Catalogue::all()) CHECK(!catalogue.say(message).empty());
    return Catalogue::english().say(message);
}

template <class Attempt>
std::string refusal_of(Attempt attempt) {
    try {
        attempt();
        return "accepted";
    } catch (const BadPuzzle& refusal) {
        return said(refusal.message());
    }
}

/// Pins many puzzles with one number.
struct Fingerprint {
    std::uint32_t value = 0;

    void add(const Puzzle& puzzle) {
        for (const char c : puzzle.name + share_code(puzzle.start)) value = value * 131 + c;
    }
};

}  // namespace pegd::test
