#include "core/board/position.hpp"

#include <algorithm>

#include "core/board/refusal.hpp"

namespace pegd {
namespace {

std::vector<Jump> legal_jumps_of(const Position& position, const HoleSet& movers) {
    std::vector<Jump> jumps;
    const auto directions = position.lattice.directions();
    for (const Hole from : movers) {
        for (const Direction direction : directions) {
            const auto to = from.toward(direction, 2);
            if (!to || !position.is_empty_hole(*to)) continue;
            if (const Jump jump = Jump::between(from, *to); position.allows(jump))
                jumps.push_back(jump);
        }
    }
    return jumps;
}

}  // namespace

bool Position::is_well_formed() const {
    return jumps_left() >= 0 && holes.size() <= max_holes && holes.front().row() == 0 &&
           std::any_of(holes.begin(), holes.end(), [](Hole hole) { return hole.column() == 0; });
}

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
    if (!lattice.in_line(from, to)) throw IllegalJump::out_of_line(lattice, from, to);
    if (lattice.distance(from, to) != 2) throw refusal(Reason::wrong_distance);
    const Jump jump = Jump::between(from, to);
    if (!pegs.contains(jump.over)) throw refusal(Reason::nothing_to_jump);
    if (pegs.contains(to)) throw refusal(Reason::occupied);
    if (jumps_left() <= 0) throw refusal(Reason::game_over);
    return jump;
}

Hole hole_named(std::string_view name) {
    if (const auto hole = Hole::parse(name)) return *hole;
    throw IllegalJump::no_such_hole(name);
}

std::string names_of(std::span<const Jump> jumps) {
    std::string names;
    // A save writes every line of a game, so this makes no string for each jump.
    const auto add = [&](Hole hole, char after) {
        const int number = hole.row() + 1;
        names += column_letter(hole.column());
        if (number >= 10) names += '1';
        names += static_cast<char>('0' + number % 10);
        names += after;
    };
    names.reserve(jumps.size() * std::string_view("a10-c10 ").size());
    for (const Jump jump : jumps) {
        add(jump.from, '-');
        add(jump.to, ' ');
    }
    if (!names.empty()) names.pop_back();
    return names;
}

std::string moves_of(std::span<const Jump> jumps) {
    std::string text;
    std::optional<Hole> mover;
    for (const Jump jump : jumps) {
        if (mover != jump.from) text += (mover ? " " : "") + jump.from.name();
        text += '-' + jump.to.name();
        mover = jump.to;
    }
    return text;
}

int count_moves(std::span<const Jump> jumps) {
    int moves = 0;
    for (std::size_t i = 0; i < jumps.size(); ++i) {
        if (i == 0 || jumps[i].from != jumps[i - 1].to) ++moves;
    }
    return moves;
}

}  // namespace pegd
