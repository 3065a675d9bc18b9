#include "protocol/outbox.hpp"

#include <utility>

namespace pegd::rpc {

Outbox::Slot Outbox::expect_one() {
    return expect(1, false);
}

Outbox::Slot Outbox::expect_batch(std::size_t calls) {
    return expect(calls, true);
}

Outbox::Slot Outbox::expect(std::size_t calls, bool is_batch) {
    answers_.emplace(next_message_, Answer{std::vector<std::string>(calls), calls, is_batch});
    return {next_message_++};
}

void Outbox::fill(Slot slot, std::optional<std::string> response) {
    const auto entry = answers_.find(slot.message);
    Answer& answer = entry->second;
    if (response) {
        answer.bytes += response->size();
        held_bytes_ += response->size();
        answer.responses[slot.call] = std::move(*response);
    }
    if (--answer.missing > 0) return;

    if (framing_ == Framing::headers || answer.bytes == 0) release(entry);
    while (!answers_.empty() && answers_.begin()->second.missing == 0) release(answers_.begin());
}

void Outbox::release(Answers::iterator entry) {
    const Answer answer = std::move(answers_.extract(entry).mapped());
    held_bytes_ -= answer.bytes;

    std::string text;
    for (const std::string& response : answer.responses) {
        if (!text.empty() && !response.empty()) text += ',';
        text += response;
    }
    if (!text.empty()) send_now(answer.is_batch ? '[' + std::move(text) + ']' : std::move(text));
}

void Outbox::send_now(std::string message) {
    transport_.send(framed(framing_, std::move(message)));
}

}  // namespace pegd::rpc
