#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "protocol/message.hpp"

namespace pegd::rpc {

/// Messages that have been read and wait their turn. A cancellation must not wait behind the very
/// work that it cancels, so each message is searched for one as it arrives.
class Inbox {
public:
    /// Returns the ids that the frame cancels.
    std::vector<Id> push(Frame frame);
    Frame pop();

    bool empty() const { return frames_.empty(); }
    std::size_t bytes() const { return bytes_; }

    /// Whether a cancellation of `id` waits behind the frame that was popped last.
    bool is_cancelled(const Id& id) const;

private:
    std::deque<Frame> frames_;
    std::size_t bytes_ = 0;
    std::uint64_t popped_ = 0;
    /// For each id, the number of the last frame that cancels it.
    std::map<Id, std::uint64_t> cancellations_;
};

}  // namespace pegd::rpc
