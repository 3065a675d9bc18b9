#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/framing.hpp"
#include "protocol/transport.hpp"

namespace pegd::rpc {

/// Gathers the responses to each incoming message, and sends them when they are all there: at
/// once with headers, and in the order of the requests with lines.
class Outbox {
public:
    /// The place of one call's response.
    struct Slot {
        std::uint64_t message;
        std::size_t call = 0;
    };

    explicit Outbox(Transport& transport) : transport_(transport) {}

    void use_framing(Framing framing) { framing_ = framing; }

    Slot expect_one();
    /// The slot of the first call. The others follow it.
    Slot expect_batch(std::size_t calls);

    /// A notification fills its slot with nothing.
    void fill(Slot slot, std::optional<std::string> response);

    /// For a call of our own, which waits for nothing.
    void send_now(std::string message);

    /// The size so far of the answer that `slot` is part of, which must be unfinished.
    std::size_t answer_bytes(Slot slot) const { return answers_.at(slot.message).bytes; }

    /// Everything that the client has yet to take, whether it is held here or by the transport.
    std::size_t backlog_bytes() const { return held_bytes_ + transport_.unsent_bytes(); }

private:
    struct Answer {
        std::vector<std::string> responses;
        std::size_t missing;
        bool is_batch;
        std::size_t bytes = 0;
    };
    using Answers = std::map<std::uint64_t, Answer>;

    Slot expect(std::size_t calls, bool is_batch);
    void release(Answers::iterator entry);

    Transport& transport_;
    Framing framing_ = Framing::lines;
    Answers answers_;
    std::uint64_t next_message_ = 0;
    std::size_t held_bytes_ = 0;
};

}  // namespace pegd::rpc
