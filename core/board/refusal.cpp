#include "core/board/refusal.hpp"

#include <array>

namespace pegd {
namespace {

std::string_view id_of(IllegalJump::Reason reason) {
    static constexpr std::array<std::string_view, 7> ids{
        "no-such-hole",    "no-peg",   "diagonal", "wrong-distance",
        "nothing-to-jump", "occupied", "game-over"};
    return ids.at(static_cast<std::size_t>(reason));
}

}  // namespace

IllegalJump IllegalJump::no_such_hole(std::string_view name) {
    return {Reason::no_such_hole, Message{"illegal.no-such-hole"}.with("hole", std::string(name))};
}

IllegalJump IllegalJump::past_edge(Hole from) {
    return {Reason::no_such_hole, Message{"illegal.past-edge"}.with("from", from)};
}

IllegalJump IllegalJump::out_of_line(Lattice lattice, Hole from, Hole to) {
    Message message{lattice == Lattice::square ? "illegal.diagonal" : "illegal.out-of-line"};
    return {Reason::diagonal, std::move(message).with("from", from).with("to", to)};
}

IllegalJump IllegalJump::because(Reason reason, Hole from, Hole to) {
    Message message{"illegal." + std::string(id_of(reason))};
    return {reason, std::move(message).with("from", from).with("to", to)};
}

std::string_view IllegalJump::reason_id() const {
    return id_of(reason);
}

}  // namespace pegd
