#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/solver/bits.hpp"

namespace pegd::solver {

/// A whole number of any size, as 64-bit digits with the lowest first.
using Digits = std::span<const std::uint64_t>;

/// `sum` must have room for the result, and at least as many digits as `addend`.
inline void add_to(std::span<std::uint64_t> sum, Digits addend) {
    Wide carry = 0;
    for (std::size_t i = 0; i < sum.size(); ++i) {
        carry += Wide{sum[i]} + (i < addend.size() ? addend[i] : 0);
        sum[i] = low_half(carry);
        carry >>= 64;
    }
}

/// How many digits the number needs, at least 1.
inline std::size_t significant_digits(Digits number) {
    std::size_t count = number.size();
    while (count > 1 && number[count - 1] == 0) --count;
    return count;
}

inline std::string to_decimal(std::vector<std::uint64_t> number) {
    std::string text;
    do {
        Wide rest = 0;
        for (std::size_t i = number.size(); i-- > 0;) {
            rest = rest << 64 | number[i];
            number[i] = low_half(rest / 10);
            rest %= 10;
        }
        text.insert(text.begin(), static_cast<char>('0' + rest));
    } while (significant_digits(number) > 1 || number[0] != 0);
    return text;
}

}  // namespace pegd::solver
