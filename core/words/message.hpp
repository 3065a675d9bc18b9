#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace pegd {

/// Has a name that is the same in every language, as a hole or a jump does.
template <class T>
concept Named = requires(const T& thing) {
    { thing.name() } -> std::same_as<std::string>;
};

template <class T>
concept RangeOfNamed = requires(const T& things) {
    { *things.begin() } -> Named;
};

/// Something to tell the player, not yet in any language: a catalogue id and its arguments.
///
///     Message{"illegal.occupied"}.with("to", hole)
///
/// The argument named `count` chooses the plural form.
struct Message {
    struct Argument {
        std::string name;
        /// Used when there are no phrases.
        std::string text;
        std::vector<Message> phrases;
    };

    explicit Message(std::string catalogue_id);

    /// Text that is the same in every language, such as a hole's name or a user's title.
    static Message verbatim(std::string text);

    Message with(std::string name, std::string text) &&;
    Message with(std::string name, std::int64_t number) &&;
    Message with(std::string name, Message phrase) &&;
    Message with(std::string name, const Named auto& thing) && {
        return std::move(*this).with(std::move(name), thing.name());
    }

    /// These two read as a list: "a1, b2 and c3".
    Message with(std::string name, std::vector<Message> phrases) &&;
    Message with(std::string name, const RangeOfNamed auto& things) && {
        std::vector<Message> names;
        names.reserve(things.size());
        for (const auto& thing : things) names.push_back(verbatim(thing.name()));
        return std::move(*this).with(std::move(name), std::move(names));
    }

    std::string id;
    std::vector<Argument> arguments;
};

/// Sentences that are read one after the other.
using Paragraph = std::vector<Message>;

}  // namespace pegd
