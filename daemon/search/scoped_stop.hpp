#pragma once

#include <stop_token>

namespace pegd {

/// For work of which only the newest matters. Starting new work, or destroying this, stops the old.
class ScopedStop {
public:
    ScopedStop() = default;
    ~ScopedStop() { cancel(); }
    ScopedStop(const ScopedStop&) = delete;
    ScopedStop& operator=(const ScopedStop&) = delete;

    std::stop_token restart() {
        cancel();
        stop_ = {};
        return stop_.get_token();
    }

    void cancel() { stop_.request_stop(); }

private:
    std::stop_source stop_{std::nostopstate};
};

}  // namespace pegd
