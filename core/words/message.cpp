#include "core/words/message.hpp"

namespace pegd {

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

Message Message::with(std::string name, Message phrase) && {
    return std::move(*this).with(std::move(name), std::vector{std::move(phrase)});
}

}  // namespace pegd
