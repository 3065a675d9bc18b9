#pragma once

#include <bit>
#include <cstdint>

namespace pegd::solver {

/// A set of holes, one bit for each. Searches are compiled for both sizes, since a board of up to
/// 64 holes needs half the work and half the memory.
using Narrow = std::uint64_t;
using Wide = __uint128_t;

template <class Word>
inline constexpr int word_bits = sizeof(Word) * 8;

template <class Word = Wide>
constexpr Word bit(int index) {
    return Word{1} << index;
}

template <class Word>
constexpr bool has_bit(Word word, int index) {
    return ((word >> index) & 1) != 0;
}

constexpr Narrow low_half(Wide word) {
    return static_cast<Narrow>(word);
}

constexpr Narrow high_half(Wide word) {
    return static_cast<Narrow>(word >> 64);
}

/// `std::popcount` is a library call unless the build assumes a recent processor.
constexpr int count_bits(Narrow word) {
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return static_cast<int>((word * 0x0101010101010101) >> 56);
}

constexpr int count_bits(Wide word) {
    return count_bits(low_half(word)) + count_bits(high_half(word));
}

constexpr int lowest_bit(Narrow word) {
    return std::countr_zero(word);
}

constexpr int lowest_bit(Wide word) {
    return low_half(word) != 0 ? lowest_bit(low_half(word)) : 64 + lowest_bit(high_half(word));
}

/// The high bits of the result are the well-mixed ones.
constexpr std::uint64_t hash(Narrow word) {
    word *= 0x9e3779b97f4a7c15;
    return (word ^ (word >> 32)) * 0xd6e8feb86659fd93;
}

constexpr std::uint64_t hash(Wide word) {
    return hash(low_half(word) ^ hash(high_half(word)));
}

/// Asks for memory ahead of its use. GCC drops a call to a function that does nothing else, unless
/// it has an effect such as this empty statement.
inline void fetch_ahead(const void* address) {
    __builtin_prefetch(address);
    asm volatile("");
}

/// The indices of a word's set bits, lowest first: `for (const int hole : BitsOf(pegs))`.
template <class Word>
class BitsOf {
public:
    constexpr explicit BitsOf(Word word) : rest_(word) {}

    constexpr BitsOf begin() const { return *this; }
    constexpr BitsOf end() const { return BitsOf(0); }
    constexpr int operator*() const { return lowest_bit(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const BitsOf&) const = default;

private:
    Word rest_;
};

}  // namespace pegd::solver
