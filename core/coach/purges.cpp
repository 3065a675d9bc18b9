#include "core/coach/purges.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "core/puzzles/drawing.hpp"
#include "core/words/strings.hpp"

namespace pegd {
namespace {

/// With a larger catalyst, the jumps are too scattered to learn as one routine.
constexpr int largest_catalyst = 4;

/// A block, in the top left corner of the grid.
struct BlockShape {
    std::string_view id;
    HoleSet holes;
};

const std::array<BlockShape, 3>& block_shapes() {
    static const std::array<BlockShape, 3> shapes{{{"3-purge", read_drawing("o/o/o").holes},
                                                   {"6-purge", read_drawing("oo/oo/oo").holes},
                                                   {"L-purge", read_drawing("o/o/o/ooo").holes}}};
    return shapes;
}

/// Finds every way to purge a block. A hole outside the block is taken to have a peg, or to be
/// empty, as the first jump that uses it requires.
class PurgeSearch {
public:
    explicit PurgeSearch(const HoleSet& block) {
        HoleSet area;
        for (int cell = 0; cell < side * side; ++cell) area.insert({cell / side, cell % side});
        std::vector<BitJump> jumps;
        for (const Jump jump : Lattice::square.jumps_on(area))
            jumps.push_back({jump, bit(jump.from) | bit(jump.over), bit(jump.to)});
        for (const Hole hole : block) block_ |= bit({hole.row() + margin, hole.column() + margin});
        extend({block_, block_, block_}, jumps, block.size());
    }

    /// A way is left out if another needs only a part of its catalyst.
    std::vector<std::vector<Jump>> ways() const {
        std::vector<std::vector<Jump>> kept;
        for (const auto& [needs, jumps] : found_) {
            const auto needs_less = [used = needs.first, pegs = needs.second](const auto& other) {
                const auto [its_used, its_pegs] = other.first;
                return its_used != used && (its_used & ~used) == 0 && (pegs & its_used) == its_pegs;
            };
            if (std::ranges::none_of(found_, needs_less)) kept.push_back(jumps);
        }
        return kept;
    }

private:
    /// The block and all that a jump can reach from it fit in a square of 8 by 8 bits.
    static constexpr int side = 8;
    static constexpr int margin = 2;
    using Bits = std::uint64_t;

    struct BitJump {
        Jump jump;
        Bits lifted;
        Bits landing;
    };

    struct State {
        Bits used;
        /// The pegs among those, before the purge and now.
        Bits before;
        Bits pegs;
    };

    static Bits bit(Hole hole) { return Bits{1} << (hole.row() * side + hole.column()); }

    void extend(State state, std::span<const BitJump> jumps, int jumps_left) {
        if (jumps_left == 0) {
            std::vector<Jump>& way = found_[{state.used, state.before}];
            if (way.empty() || count_moves(line_) < count_moves(way)) way = line_;
            return;
        }
        std::vector<BitJump> within_reach;
        std::ranges::copy_if(jumps, std::back_inserter(within_reach), [&](const BitJump& each) {
            const Bits catalyst = (state.used | each.lifted | each.landing) & ~block_;
            return std::popcount(catalyst) <= largest_catalyst;
        });
        for (const auto [jump, lifted, landing] : within_reach) {
            const Bits touched = lifted | landing;
            if ((touched & state.used) == 0 || (touched & state.pegs) != (lifted & state.used))
                continue;
            const Bits assumed = lifted & ~state.used;
            const State next{state.used | touched, state.before | assumed,
                             (state.pegs | assumed) ^ touched};
            // A jump changes three holes, so it can put no more than three right.
            const int wrong = std::popcount(next.pegs ^ next.before ^ block_);
            if (wrong > 3 * (jumps_left - 1)) continue;
            line_.push_back(jump);
            extend(next, within_reach, jumps_left - 1);
            line_.pop_back();
        }
    }

    Bits block_ = 0;
    std::vector<Jump> line_;
    /// By the holes that they use, and the pegs that they need there.
    std::map<std::pair<Bits, Bits>, std::vector<Jump>> found_;
};

HoleSet holes_touched_by(std::span<const Jump> jumps) {
    HoleSet touched;
    for (const auto [from, over, to] : jumps) touched = touched | HoleSet{from, over, to};
    return touched;
}

/// Each way to purge each shape, turned and mirrored, in the top left corner of the grid.
std::vector<std::vector<Jump>> every_purge() {
    std::map<std::array<HoleSet, 3>, std::vector<Jump>> distinct;
    for (const BlockShape& shape : block_shapes()) {
        for (const std::vector<Jump>& way : PurgeSearch(shape.holes).ways()) {
            const HoleSet used = holes_touched_by(way);
            for (const Symmetry& turned : Lattice::square.symmetries_of(used)) {
                std::vector<Jump> image = turned(way);
                HoleSet seen;
                HoleSet pegs;
                HoleSet block;
                for (const auto [from, over, to] : image) {
                    block = block ^ HoleSet { from, over, to };
                    pegs = pegs | (HoleSet{from, over} - seen);
                    seen = seen | HoleSet{from, over, to};
                }
                distinct.try_emplace({block, pegs, seen}, std::move(image));
            }
        }
    }
    std::vector<std::vector<Jump>> all;
    all.reserve(distinct.size());
    for (auto& entry : distinct) all.push_back(std::move(entry.second));
    return all;
}

/// Nothing unless the jumps, which must be legal, are a purge.
std::optional<Purge> as_purge(std::span<const Jump> jumps) {
    HoleSet changed;
    for (const auto [from, over, to] : jumps) changed = changed ^ HoleSet { from, over, to };
    const HoleSet catalyst = holes_touched_by(jumps) - changed;
    // Each jump removes one peg, so with this many changed holes, each has lost its peg.
    if (changed.size() != std::ssize(jumps) || catalyst.size() > largest_catalyst) return {};
    for (const Symmetry& turned : Lattice::square.symmetries_of(changed)) {
        const auto* const shape =
            std::ranges::find(block_shapes(), turned(changed), &BlockShape::holes);
        if (shape != block_shapes().end()) return Purge{shape->id, changed, catalyst};
    }
    return std::nullopt;
}

}  // namespace

Message Purge::name() const {
    return Message{"topic." + ascii_lower(id)};
}

std::vector<std::vector<Jump>> purges_on(const Position& board) {
    if (board.lattice != Lattice::square) return {};
    static const std::vector<std::vector<Jump>> in_corner = every_purge();
    std::vector<std::vector<Jump>> all;
    std::vector<Jump> slid;
    for (const std::vector<Jump>& purge : in_corner) {
        const Hole origin = purge.front().from;
        for (const Hole start : board.holes) {
            const auto on_board = [&](Hole hole) {
                const auto moved = Hole::at(hole.row() + start.row() - origin.row(),
                                            hole.column() + start.column() - origin.column());
                return moved && board.holes.contains(*moved) ? moved : std::nullopt;
            };
            slid.clear();
            for (const Jump jump : purge) {
                const auto from = on_board(jump.from);
                const auto to = on_board(jump.to);
                if (!from || !to || !on_board(jump.over)) break;
                slid.push_back(Jump::between(*from, *to));
            }
            if (slid.size() == purge.size()) all.push_back(slid);
        }
    }
    return all;
}

std::vector<Purge> purges_in(std::span<const Jump> line, Lattice lattice) {
    if (lattice != Lattice::square) return {};
    // From the end: what the rest of the line is worth, and the purge to begin it with.
    std::vector<std::size_t> worth(line.size() + 1);
    std::vector<std::optional<Purge>> best(line.size());
    for (std::size_t first = line.size(); first-- > 0;) {
        worth[first] = worth[first + 1];
        for (const std::size_t size : {3, 6}) {
            if (first + size > line.size()) break;
            // One less than its jumps are worth, so that one large purge beats two small ones.
            const std::size_t total = size * max_holes - 1 + worth[first + size];
            auto purge = total >= worth[first] ? as_purge(line.subspan(first, size)) : std::nullopt;
            // Two lines of three are easier to remember than the L that they happen to make.
            if (!purge || (purge->id == "L-purge" && as_purge(line.subspan(first, 3)) &&
                           as_purge(line.subspan(first + 3, 3))))
                continue;
            purge->first = first;
            purge->end = first + size;
            worth[first] = total;
            best[first] = purge;
        }
    }
    std::vector<Purge> found;
    for (std::size_t next = 0; next < line.size();) {
        const std::optional<Purge>& purge = best[next];
        if (purge) found.push_back(*purge);
        next = purge ? purge->end : next + 1;
    }
    return found;
}

std::optional<Purge> purge_ahead(std::span<const Jump> line, std::size_t played, Lattice lattice) {
    for (const Purge& purge : purges_in(line, lattice)) {
        if (purge.end > played) return purge;
    }
    return std::nullopt;
}

}  // namespace pegd
