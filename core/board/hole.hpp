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

/// In the reading order of the holes that they lead to.
enum class Direction : std::uint8_t { up, left, right, down };

inline constexpr std::array all_directions{Direction::up, Direction::left, Direction::right,
                                           Direction::down};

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
        switch (direction) {
            case Direction::up:
                return at(row() - steps, column());
            case Direction::left:
                return at(row(), column() - steps);
            case Direction::right:
                return at(row(), column() + steps);
            case Direction::down:
                return at(row() + steps, column());
        }
        return std::nullopt;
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

    /// `from` and `to` must be two steps apart in a row or a column.
    static constexpr Jump between(Hole from, Hole to) {
        return {from, Hole::from_cell((from.cell() + to.cell()) / 2), to};
    }

    /// "c2-a2"
    std::string name() const { return from.name() + '-' + to.name(); }

    friend constexpr auto operator<=>(const Jump&, const Jump&) = default;
};

}  // namespace pegd
