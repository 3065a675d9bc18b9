#pragma once

#include <algorithm>
#include <optional>

#include "core/board/hole_set.hpp"

namespace pegd {

/// What wins: pegs on exactly the diamonds or, if there are none, one peg anywhere.
class Goal {
public:
    /// One peg anywhere.
    constexpr Goal() = default;
    explicit constexpr Goal(Hole diamond) : Goal(HoleSet{diamond}) {}
    explicit constexpr Goal(const HoleSet& diamonds)
        : diamonds_(diamonds), pegs_(std::max(1, diamonds.size())) {}

    constexpr const HoleSet& diamonds() const { return diamonds_; }
    constexpr bool has_diamond(Hole hole) const { return diamonds_.contains(hole); }

    /// The diamond, if there is exactly one.
    constexpr std::optional<Hole> only_diamond() const {
        if (is_anywhere() || is_pattern()) return std::nullopt;
        return diamonds_.front();
    }

    constexpr bool is_anywhere() const { return diamonds_.empty(); }

    /// Whether there are several diamonds.
    constexpr bool is_pattern() const { return pegs_ > 1; }

    /// How many pegs a win leaves.
    constexpr int pegs() const { return pegs_; }

    constexpr bool is_met_by(const HoleSet& pegs) const {
        return is_anywhere() ? pegs.size() == 1 : pegs == diamonds_;
    }

    friend constexpr bool operator==(const Goal&, const Goal&) = default;

private:
    HoleSet diamonds_;
    int pegs_ = 1;
};

}  // namespace pegd
