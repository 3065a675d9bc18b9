#include "core/words/message.hpp"

#include <utility>

namespace pegd {
namespace {

template <class Named>
std::vector<Message> names_of(const Named& things) {
    std::vector<Message> names;
    names.reserve(things.size());
    for (const auto& thing : things) names.push_back(Message::verbatim(thing.name()));
    return names;
}

}  // namespace

Message::Message(std::string catalogue_id) : id(std::move(catalogue_id)) {}

Message Message::verbatim(std::string text) {
    return Message{"verbatim"}.with("text", std::move(text));
}

Message Message::with(std::string name, std::string text) && {
    arguments.push_back({std::move(name), std::move(text), {}});
    return std::move(*this);
}

Message Message::with(std::string name, std::vector<Message> phrases) && {
    arguments.push_back({std::move(name), {}, std::move(phrases)});
    return std::move(*this);
}

Message Message::with(std::string name, std::int64_t number) && {
    return std::move(*this).with(std::move(name), std::to_string(number));
}

Message Message::with(std::string name, Hole hole) && {
    return std::move(*this).with(std::move(name), hole.name());
}

Message Message::with(std::string name, Jump jump) && {
    return std::move(*this).with(std::move(name), jump.name());
}

Message Message::with(std::string name, Message phrase) && {
    return std::move(*this).with(std::move(name), std::vector{std::move(phrase)});
}

Message Message::with(std::string name, const HoleSet& holes) && {
    return std::move(*this).with(std::move(name), names_of(holes));
}

Message Message::with(std::string name, const std::vector<Jump>& jumps) && {
    return std::move(*this).with(std::move(name), names_of(jumps));
}

}  // namespace pegd
