#include "protocol/inbox.hpp"

#include <nlohmann/json.hpp>

namespace pegd::rpc {
namespace {

std::size_t footprint(const Frame& frame) {
    return sizeof(Frame) + frame.body.size();
}

std::vector<Id> ids_cancelled_by(const Frame& frame) {
    // Nearly every message is spared a second parse.
    if (frame.body.find("cancelRequest") == std::string::npos) return {};
    std::vector<Id> ids;
    try {
        Json messages = parse(frame);
        if (!messages.is_array()) messages = Json::array({std::move(messages)});
        for (const Json& message : messages) {
            const Call call = read_call(message);
            if (call.method == "$/cancelRequest") ids.push_back(id_of(call.params));
        }
    } catch (const Error&) {
        // It is refused when its turn comes.
    }
    return ids;
}

}  // namespace

std::vector<Id> Inbox::push(Frame frame) {
    std::vector<Id> ids = ids_cancelled_by(frame);
    bytes_ += footprint(frame);
    frames_.push_back(std::move(frame));
    for (const Id& id : ids) cancellations_[id] = popped_ + frames_.size();
    return ids;
}

Frame Inbox::pop() {
    Frame frame = std::move(frames_.front());
    frames_.pop_front();
    bytes_ -= footprint(frame);
    ++popped_;
    // A pass over the map each time would be quadratic in a flood of cancellations.
    if (frames_.empty() || popped_ % 4096 == 0) {
        std::erase_if(cancellations_, [&](const auto& entry) { return entry.second <= popped_; });
    }
    return frame;
}

bool Inbox::is_cancelled(const Id& id) const {
    const auto found = cancellations_.find(id);
    return found != cancellations_.end() && found->second > popped_;
}

}  // namespace pegd::rpc
