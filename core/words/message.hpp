#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/board/hole_set.hpp"

namespace pegd {

/// Something to tell the player, not yet in any language: a catalogue id and its arguments.
///
///     Message{"illegal.occupied"}.with("to", hole)
///
/// The argument named `count` chooses the plural form.
struct Message {
    struct Argument;

    explicit Message(std::string catalogue_id);

    /// Text that is the same in every language, such as a hole's name or a user's title.
    static Message verbatim(std::string text);

    Message with(std::string name, std::string text) &&;
    Message with(std::string name, std::int64_t number) &&;
    Message with(std::string name, Hole hole) &&;
    Message with(std::string name, Jump jump) &&;
    Message with(std::string name, Message phrase) &&;

    /// These three read as a list: "a1, b2 and c3".
    Message with(std::string name, std::vector<Message> phrases) &&;
    Message with(std::string name, const HoleSet& holes) &&;
    Message with(std::string name, const std::vector<Jump>& jumps) &&;

    std::string id;
    std::vector<Argument> arguments;
};

struct Message::Argument {
    std::string name;
    /// Used when there are no phrases.
    std::string text;
    std::vector<Message> phrases;
};

/// Sentences that are read one after the other.
using Paragraph = std::vector<Message>;

}  // namespace pegd
