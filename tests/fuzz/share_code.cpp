#include "core/puzzles/share_code.hpp"

#include "core/board/refusal.hpp"
#include "core/text/puzzle_text.hpp"
#include "tests/fuzz/target.hpp"

using namespace pegd;

namespace {

/// A mutated code nearly always fails its checksum, so the bytes are also taken as a board: two
/// bits for each place of the grid.
Position board_from(std::string_view bytes) {
    Position position{{Hole{}}, {Hole{}}};
    if (!bytes.empty() && bytes.front() % 2 != 0) position.lattice = Lattice::triangular;
    for (std::size_t cell = 1; cell / 4 < bytes.size() && cell < 256; ++cell) {
        const int bits = (bytes[cell / 4] >> (cell % 4 * 2)) & 3;
        const Hole hole = Hole::from_cell(static_cast<int>(cell));
        if (bits == 0 || position.holes.size() == max_holes) continue;
        position.holes.insert(hole);
        if (bits == 2) position.pegs.insert(hole);
        if (bits == 3 && position.pegs.size() > position.goal.diamonds().size()) {
            position.goal = Goal(position.goal.diamonds() | HoleSet{hole});
        }
    }
    return position;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto bytes = fuzz::text_of(data, size);
    const Position board = board_from(bytes);
    fuzz::require(read_share_code(share_code(board)) == board, "a board survives its code");

    std::optional<Position> read;
    try {
        read = read_share_code(bytes);
    } catch (const BadPuzzle&) {
        return 0;
    }
    fuzz::require(read_game(write_game(Game({*read}))).position() == *read,
                  "a code gives only a puzzle that text could");
    return 0;
}
