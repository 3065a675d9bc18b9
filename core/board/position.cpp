#include "core/board/position.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/board/refusal.hpp"

namespace pegd {
namespace {

template <class Accept>
void collect_jumps(Hole from, Accept accept, std::vector<Jump>& jumps) {
    for (const Direction direction : all_directions) {
        const auto to = from.toward(direction, 2);
        if (!to) continue;
        const Jump jump = Jump::between(from, *to);
        if (accept(jump)) jumps.push_back(jump);
    }
}

std::vector<Jump> legal_jumps_of(const Position& position, const HoleSet& movers) {
    const auto is_legal = [&](Jump jump) { return position.allows(jump); };
    std::vector<Jump> jumps;
    for (const Hole from : movers) collect_jumps(from, is_legal, jumps);
    return jumps;
}

}  // namespace

int Position::rows() const {
    int count = 0;
    for (const Hole hole : holes) count = hole.row() + 1;
    return count;
}

int Position::columns() const {
    int count = 0;
    for (const Hole hole : holes) count = std::max(count, hole.column() + 1);
    return count;
}

Status Position::status() const {
    if (is_won()) return Status::won;
    return legal_jumps().empty() ? Status::stuck : Status::playing;
}

std::vector<Jump> Position::legal_jumps() const {
    return legal_jumps_of(*this, pegs);
}

std::vector<Jump> Position::legal_jumps_from(Hole from) const {
    return legal_jumps_of(*this, {from});
}

void Position::require_hole(Hole hole) const {
    if (!holes.contains(hole)) throw IllegalJump::no_such_hole(hole.name());
}

Jump Position::checked_jump(Hole from, Hole to) const {
    using Reason = IllegalJump::Reason;
    const auto refusal = [&](Reason reason) { return IllegalJump::because(reason, from, to); };

    require_hole(from);
    require_hole(to);
    if (!pegs.contains(from)) throw refusal(Reason::no_peg);
    const int down = std::abs(to.row() - from.row());
    const int across = std::abs(to.column() - from.column());
    if (down != 0 && across != 0) throw refusal(Reason::diagonal);
    if (down + across != 2) throw refusal(Reason::wrong_distance);
    const Jump jump = Jump::between(from, to);
    if (!pegs.contains(jump.over)) throw refusal(Reason::nothing_to_jump);
    if (pegs.contains(to)) throw refusal(Reason::occupied);
    return jump;
}

Hole hole_named(std::string_view name) {
    if (const auto hole = Hole::parse(name)) return *hole;
    throw IllegalJump::no_such_hole(name);
}

std::vector<Jump> possible_jumps(const HoleSet& holes) {
    const auto fits = [&](Jump jump) {
        return holes.contains(jump.over) && holes.contains(jump.to);
    };
    std::vector<Jump> jumps;
    for (const Hole from : holes) collect_jumps(from, fits, jumps);
    return jumps;
}

std::string names_of(std::span<const Jump> jumps) {
    std::string names;
    for (const Jump jump : jumps) names.append(names.empty() ? "" : " ").append(jump.name());
    return names;
}

int count_moves(std::span<const Jump> jumps) {
    int moves = 0;
    for (std::size_t i = 0; i < jumps.size(); ++i) {
        if (i == 0 || jumps[i].from != jumps[i - 1].to) ++moves;
    }
    return moves;
}

}  // namespace pegd
