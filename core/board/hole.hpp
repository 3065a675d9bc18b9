#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pegd {

/// Every board lies in a grid of this many rows and columns.
inline constexpr int grid_size = 16;

/// Named as puzzle text has them, with every row pushed to the left. Which of them a peg can jump
/// in is the lattice's business.
enum class Direction : std::uint8_t { up_left, up, left, right, down, down_right };

/// So many rows down and columns to the right.
struct Step {
    int rows = 0;
    int columns = 0;
};

inline constexpr std::array<Step, 6> step_by_direction{
    {{-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {1, 1}}};

constexpr Step step_toward(Direction direction) {
    return step_by_direction[static_cast<std::uint8_t>(direction)];
}

/// A place in the grid. Whether a board has a hole there is the board's business.
/// Holes compare in reading order.
class Hole {
public:
    constexpr Hole() = default;

    /// Both from 0, and below `grid_size`.
    constexpr Hole(int row, int column)
        : cell_(static_cast<std::uint8_t>(row * grid_size + column)) {}

    static constexpr Hole from_cell(int cell) { return {cell / grid_size, cell % grid_size}; }

    /// Nothing if that is outside the grid.
    static constexpr std::optional<Hole> at(int row, int column) {
        if (row < 0 || row >= grid_size || column < 0 || column >= grid_size) return std::nullopt;
        return Hole{row, column};
    }

    /// Whether `name` is a letter and a number, like "d4" or "Z99", in the grid or not.
    static bool is_name(std::string_view name);

    /// Reads "d4" or "D4". Nothing if it is no name, or names a place outside the grid.
    static std::optional<Hole> parse(std::string_view name);

    constexpr int cell() const { return cell_; }
    constexpr int row() const { return cell_ / grid_size; }
    constexpr int column() const { return cell_ % grid_size; }
    std::string name() const;

    constexpr std::optional<Hole> toward(Direction direction, int steps = 1) const {
        const Step step = step_toward(direction);
        return at(row() + steps * step.rows, column() + steps * step.columns);
    }

    friend constexpr auto operator<=>(Hole, Hole) = default;

private:
    std::uint8_t cell_ = 0;
};

constexpr char column_letter(int column) {
    return static_cast<char>('a' + column);
}

/// Three holes in a line.
struct Jump {
    Hole from;
    Hole over;
    Hole to;

    /// `from` and `to` must be two steps apart in one direction.
    static constexpr Jump between(Hole from, Hole to) {
        return {from, Hole::from_cell((from.cell() + to.cell()) / 2), to};
    }

    /// Nothing if it would leave the grid.
    static constexpr std::optional<Jump> toward(Hole from, Direction direction) {
        const auto to = from.toward(direction, 2);
        if (!to) return std::nullopt;
        return between(from, *to);
    }

    /// "c2-a2"
    std::string name() const { return from.name() + '-' + to.name(); }

    friend constexpr auto operator<=>(const Jump&, const Jump&) = default;
};

}  // namespace pegd
