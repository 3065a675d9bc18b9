#include "core/coach/advice.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace pegd {
namespace {

using JumpSpan = std::span<const Jump>;

bool any_takes_peg(JumpSpan jumps, Hole hole) {
    return std::ranges::any_of(jumps,
                               [&](Jump jump) { return jump.from == hole || jump.over == hole; });
}

/// Whether the peg that is on `hole` before `jumps` waits there until the last of them uses it.
bool waits_for_last(JumpSpan jumps, Hole hole) {
    return !jumps.empty() && any_takes_peg(jumps.last(1), hole) &&
           !any_takes_peg(jumps.first(jumps.size() - 1), hole);
}

/// Worth saying only while some other jump would spend the peg.
std::optional<Advice> save_a_peg(const Position& position, JumpSpan line, JumpSpan /*shown*/) {
    const std::optional<Hole> diamond = position.goal.only_diamond();
    if (!diamond || line.size() < 2) return std::nullopt;
    const Hole kept = line.back().over;
    const auto ways_in = std::ranges::count(position.possible_jumps(), *diamond, &Jump::to);
    if (ways_in != 1 || !position.pegs.contains(kept) || !waits_for_last(line, kept) ||
        !any_takes_peg(position.legal_jumps(), kept)) {
        return std::nullopt;
    }
    return Advice{Technique::save_a_peg,
                  Message{"coach.save-a-peg"}.with("diamond", *diamond).with("kept", kept)};
}

std::optional<Advice> same_peg(const Position&, JumpSpan line, JumpSpan shown) {
    std::vector<Message> landings;
    Hole peg = line.front().from;
    for (const Jump jump : shown) {
        if (jump.from != peg) break;
        peg = jump.to;
        landings.push_back(Message::verbatim(peg.name()));
    }
    if (landings.size() < 2) return std::nullopt;
    return Advice{Technique::same_peg, Message{"coach.same-peg"}
                                           .with("peg", line.front().from)
                                           .with("landings", std::move(landings))};
}

std::optional<Advice> work_backwards(const Position& position, JumpSpan line, JumpSpan shown) {
    const std::optional<Hole> diamond = position.goal.only_diamond();
    if (!diamond) return std::nullopt;
    if (line.size() == shown.size()) {
        return Advice{Technique::work_backwards,
                      Message{"coach.work-backwards"}
                          .with("diamond", *diamond)
                          .with("pair", HoleSet{line.back().from, line.back().over})};
    }
    const Jump first = line.front();
    if (!waits_for_last(line.subspan(1), first.to)) return std::nullopt;
    return Advice{Technique::work_backwards, Message{"coach.work-backwards.bring"}
                                                 .with("diamond", *diamond)
                                                 .with("jump", first)
                                                 .with("hole", first.to)};
}

std::optional<Advice> set_up(const Position&, JumpSpan /*line*/, JumpSpan shown) {
    for (std::size_t first = 0; first < shown.size(); ++first) {
        const Hole hole = shown[first].to;
        for (std::size_t later = first + 1; later < shown.size(); ++later) {
            if (shown[later].over != hole) continue;
            return Advice{Technique::set_up, Message{"coach.set-up"}
                                                 .with("later", shown[later])
                                                 .with("hole", hole)
                                                 .with("jump", shown[first])};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Advice> advice_on(const Position& position, JumpSpan line, std::size_t shown) {
    for (const auto find : {save_a_peg, same_peg, work_backwards, set_up}) {
        if (auto advice = find(position, line, line.first(shown))) return advice;
    }
    return std::nullopt;
}

std::optional<Message> say_how_it_prepares(JumpSpan jumps, std::size_t shown, const Purge& purge) {
    for (std::size_t i = 0; i < shown; ++i) {
        const Jump jump = jumps[i];
        HoleSet needed = purge.block | purge.catalyst;
        for (const auto [from, over, to] : jumps.subspan(i + 1))
            needed = needed - HoleSet{from, over, to};
        for (const Hole hole : {jump.to, jump.from, jump.over}) {
            if (!needed.contains(hole)) continue;
            return Message{hole == jump.to ? "coach.purge.needs-peg" : "coach.purge.needs-hole"}
                .with("jump", jump)
                .with("hole", hole)
                .with("purge", purge.name())
                .with("block", purge.block);
        }
    }
    return std::nullopt;
}

}  // namespace pegd
