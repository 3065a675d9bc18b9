#pragma once

#include <array>
#include <cstdint>

namespace pegd::solver {

/// One small number for each of 32 pagoda functions, added and tested all at once.
class Lanes {
public:
    static constexpr int count = 32;

    int operator[](int lane) const { return parts_[lane / 8][lane % 8]; }
    void set(int lane, int value) { parts_[lane / 8][lane % 8] = static_cast<std::int16_t>(value); }

    friend Lanes operator+(const Lanes& a, const Lanes& b) {
        Lanes sum;
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) sum.parts_[i] = a.parts_[i] + b.parts_[i];
        return sum;
    }

    friend Lanes operator&(const Lanes& a, const Lanes& b) {
        Lanes both;
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) both.parts_[i] = a.parts_[i] & b.parts_[i];
        return both;
    }

    bool any_is_negative() const {
        const auto signs = reinterpret_cast<Halves>(parts_[0] | parts_[1] | parts_[2] | parts_[3]);
        return ((signs[0] | signs[1]) & 0x8000800080008000) != 0;
    }

private:
    /// The compiler's own 16-byte vectors, which every 64-bit processor has.
    using Part [[gnu::vector_size(16)]] = std::int16_t;
    using Halves [[gnu::vector_size(16)]] = std::uint64_t;

    Part parts_[4];
};

/// For each pagoda function of a `PagodaSet`, by how much some pegs outweigh the goal.
using Slack = std::array<Lanes, 4>;

}  // namespace pegd::solver
