#include "core/coach/purges.hpp"

#include <algorithm>

#include "core/puzzles/drawing.hpp"
#include "core/words/strings.hpp"

namespace pegd {
namespace {

/// Every way to place a catalyst beside each of Conway's blocks, up to symmetry: the place of its
/// id, and its jumps. The block and the catalyst follow from those.
constexpr std::pair<int, std::string_view> placements[] = {
    {0, "a1-c1 b3-b1 c1-a1"},
    {0, "c1-a1 b3-b1 a1-c1"},
    {0, "a3-c3 b1-b3 c3-a3"},
    {0, "c3-a3 b1-b3 a3-c3"},
    {1, "c3-c1 a2-c2 b4-b2 c1-c3 c4-c2 c2-a2"},
    {1, "b1-d1 b3-b1 a1-c1 d1-b1 c3-c1 c1-a1"},
    {1, "b3-d3 c1-c3 a1-c1 d3-b3 b3-b1 c1-a1"},
    {1, "c2-c4 a3-c3 b1-b3 c4-c2 c1-c3 c3-a3"},
    {1, "b1-d1 c3-c1 a3-c3 d1-b1 b1-b3 c3-a3"},
    {1, "b3-d3 b1-b3 a3-c3 d3-b3 c1-c3 c3-a3"},
    {1, "a2-c2 a4-a2 a1-a3 b4-b2 c2-a2 a3-a1"},
    {1, "a3-c3 a1-a3 a4-a2 b1-b3 c3-a3 a2-a4"},
    {1, "c2-a2 b4-b2 c4-c2 c1-c3 a2-c2 c3-c1"},
    {1, "c3-a3 b1-b3 c1-c3 c4-c2 a3-c3 c2-c4"},
    {1, "c1-a1 b3-b1 a1-c1 d1-b1 c3-c1 b1-d1"},
    {1, "c3-a3 b1-b3 a3-c3 d1-b1 c3-c1 b1-d1"},
    {1, "a3-a1 c2-a2 a1-a3 a4-a2 b4-b2 a2-c2"},
    {1, "c1-a1 b3-b1 a1-c1 d3-b3 c1-c3 b3-d3"},
    {1, "c3-a3 b1-b3 a3-c3 d3-b3 c1-c3 b3-d3"},
    {1, "a2-a4 c3-a3 a4-a2 a1-a3 b1-b3 a3-c3"},
    {2, "a2-c2 b4-b2 b1-b3 d4-b4 b4-b2 c2-a2"},
    {2, "c2-a2 b4-b2 b1-b3 d4-b4 b4-b2 a2-c2"},
};

Purge purge_of(std::string_view id, std::vector<Jump> jumps) {
    HoleSet seen;
    HoleSet pegs;
    HoleSet flipped;
    for (const auto [from, over, to] : jumps) {
        pegs = pegs | (HoleSet{from, over} - seen);
        seen = seen | HoleSet{from, over, to};
        flipped = flipped ^ HoleSet { from, over, to };
    }
    return {id, flipped, (pegs - flipped).front(), (seen - pegs).front(), std::move(jumps)};
}

HoleSet holes_used_by(const Purge& purge) {
    return purge.block | HoleSet{purge.peg, purge.hole};
}

/// Each placement, turned and mirrored every way, in the top left corner of the grid.
std::vector<Purge> every_image() {
    std::vector<Purge> images;
    for (const auto& [id, names] : placements) {
        const std::vector<Jump> jumps = read_jumps(names);
        const HoleSet used = holes_used_by(purge_of("", jumps));
        for (const Symmetry& turned : Lattice(Lattice::square).symmetries_of(used)) {
            std::vector<Jump> image = jumps;
            for (Jump& jump : image) jump = Jump::between(turned(jump.from), turned(jump.to));
            Purge purge = purge_of(purge_ids.at(id), std::move(image));
            const bool is_new = std::ranges::none_of(images, [&](const Purge& other) {
                return other.block == purge.block && other.peg == purge.peg &&
                       other.hole == purge.hole;
            });
            if (is_new) images.push_back(std::move(purge));
        }
    }
    return images;
}

const std::vector<Purge>& images_on(Lattice lattice) {
    static const std::vector<Purge> none;
    static const std::vector<Purge> images = every_image();
    return lattice == Lattice::square ? images : none;
}

/// A jump of an image that is slid so as to start at `from`. Nothing if it leaves the grid.
std::optional<Jump> slid(Jump jump, const Purge& image, Hole from) {
    const Hole origin = image.jumps.front().from;
    const auto moved = [&](Hole hole) {
        return Hole::at(hole.row() + from.row() - origin.row(),
                        hole.column() + from.column() - origin.column());
    };
    const auto start = moved(jump.from);
    const auto end = moved(jump.to);
    return start && end ? std::optional(Jump::between(*start, *end)) : std::nullopt;
}

bool starts_with(std::span<const Jump> line, const Purge& image) {
    return line.size() >= image.jumps.size() &&
           std::ranges::equal(image.jumps, line.first(image.jumps.size()), {},
                              [&](Jump jump) { return slid(jump, image, line.front().from); });
}

}  // namespace

Message Purge::name() const {
    return Message{"topic." + ascii_lower(id)};
}

std::vector<Purge> purges_on(const Position& board) {
    std::vector<Purge> all;
    std::vector<Jump> jumps;
    for (const Hole from : board.holes) {
        for (const Purge& image : images_on(board.lattice)) {
            jumps.clear();
            for (const Jump jump : image.jumps) {
                const auto moved = slid(jump, image, from);
                if (!moved || !(HoleSet{moved->from, moved->over, moved->to} - board.holes).empty())
                    break;
                jumps.push_back(*moved);
            }
            if (jumps.size() == image.jumps.size()) all.push_back(purge_of(image.id, jumps));
        }
    }
    return all;
}

std::vector<PlacedPurge> purges_in(std::span<const Jump> line, Lattice lattice) {
    // From the end: what the rest of the line is worth, and the purge to begin it with.
    std::vector<std::size_t> worth(line.size() + 1);
    std::vector<const Purge*> best(line.size());
    for (std::size_t first = line.size(); first-- > 0;) {
        worth[first] = worth[first + 1];
        for (const Purge& image : images_on(lattice)) {
            if (!starts_with(line.subspan(first), image)) continue;
            const std::size_t size = image.jumps.size();
            const std::size_t total = size * max_holes - 1 + worth[first + size];
            if (total < worth[first]) continue;
            worth[first] = total;
            best[first] = &image;
        }
    }
    std::vector<PlacedPurge> found;
    for (std::size_t first = 0; first < line.size(); ++first) {
        if (best[first] == nullptr) continue;
        const auto jumps = line.subspan(first, best[first]->jumps.size());
        found.push_back({purge_of(best[first]->id, {jumps.begin(), jumps.end()}), first});
        first = found.back().end() - 1;
    }
    return found;
}

std::optional<PlacedPurge> purge_ahead(std::span<const Jump> line, std::size_t played,
                                       Lattice lattice) {
    for (PlacedPurge& purge : purges_in(line, lattice)) {
        if (purge.end() > played) return std::move(purge);
    }
    return std::nullopt;
}

Message say_what_comes(const PlacedPurge& purge, std::size_t played) {
    const char* const id = played < purge.first    ? "coach.purge.towards"
                           : played == purge.first ? "coach.purge"
                                                   : "coach.purge.go-on";
    return Message{id}
        .with("purge", purge.name())
        .with("block", purge.block)
        .with("peg", purge.peg)
        .with("hole", purge.hole);
}

}  // namespace pegd
