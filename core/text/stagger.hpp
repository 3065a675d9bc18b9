#pragma once

#include <array>
#include <numeric>
#include <optional>

namespace pegd::text {

/// Watches where a board's symbols stand, to tell whether each row's lie halfway between those of
/// the next. That is how a triangular board looks when it is typed centred.
class Stagger {
public:
    void see(int row, int offset) {
        std::optional<int>& first = first_offsets_.at(row % 2);
        if (!first) first = offset;
        common_step_ = std::gcd(common_step_, offset - *first);
    }

    /// How far a row is shifted against the next. Nothing if the rows are not staggered.
    std::optional<int> half_step() const {
        const auto& [even, odd] = first_offsets_;
        if (!even || !odd) return std::nullopt;
        const int half = std::gcd(common_step_, *odd - *even);
        if (half == 0 || common_step_ % (2 * half) != 0) return std::nullopt;
        return half;
    }

private:
    /// In the even rows, and in the odd ones.
    std::array<std::optional<int>, 2> first_offsets_;
    int common_step_ = 0;
};

}  // namespace pegd::text
