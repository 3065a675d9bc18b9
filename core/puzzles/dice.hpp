#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace pegd {

/// SplitMix64, seeded by FNV-1a. The standard library's distributions differ between vendors.
class Dice {
public:
    Dice(std::string_view seed, int difficulty) {
        for (const char byte : seed) stir(static_cast<unsigned char>(byte));
        stir(difficulty);
    }

    int below(std::size_t bound) {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return static_cast<int>((bits ^ (bits >> 31)) % bound);
    }

    template <class Things>
    auto one_of(const Things& things) {
        return *std::next(things.begin(), below(things.size()));
    }

private:
    void stir(std::uint64_t byte) { state_ = (state_ ^ byte) * 0x100000001b3; }

    std::uint64_t state_ = 0xcbf29ce484222325;
};

}  // namespace pegd
