#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/board/hole.hpp"
#include "core/board/lattice.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// Something that the player asked for and cannot have. Whoever throws one has changed nothing.
/// It carries a message, not a sentence: only the edge knows the player's language.
class Refusal : public std::exception {
public:
    explicit Refusal(Message message) : message_(std::move(message)) {}

    const Message& message() const { return message_; }
    const char* what() const noexcept override { return message_.id.c_str(); }

private:
    Message message_;
};

struct IllegalJump : Refusal {
    /// In the order in which they are checked.
    enum class Reason {
        no_such_hole,
        no_peg,
        diagonal,
        wrong_distance,
        nothing_to_jump,
        occupied,
        game_over
    };

    static IllegalJump no_such_hole(std::string_view name);
    static IllegalJump past_edge(Hole from);
    static IllegalJump out_of_line(Lattice lattice, Hole from, Hole to);
    static IllegalJump because(Reason reason, Hole from, Hole to);

    /// "no-such-hole", and so on.
    std::string_view reason_id() const;

    Reason reason;

private:
    IllegalJump(Reason why, Message message) : Refusal(std::move(message)), reason(why) {}
};

/// A place in a text, for people: both from 1, and the column in code points.
struct TextPlace {
    int line = 1;
    int column = 1;

    friend bool operator==(const TextPlace&, const TextPlace&) = default;
};

/// Puzzle text, a name, a share code or a date that gives no puzzle.
struct BadPuzzle : Refusal {
    explicit BadPuzzle(Message message, std::optional<TextPlace> where = std::nullopt)
        : Refusal(std::move(message)), place(where) {}

    std::optional<TextPlace> place;
};

struct PastLimit : Refusal {
    PastLimit(Message message, std::int64_t most, std::optional<TextPlace> where = std::nullopt)
        : Refusal(std::move(message)), limit(most), place(where) {}

    std::int64_t limit;
    std::optional<TextPlace> place;
};

/// Nothing to undo, or nothing to redo.
struct EndOfHistory : Refusal {
    using Refusal::Refusal;
};

}  // namespace pegd
