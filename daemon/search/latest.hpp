#pragma once

#include <stop_token>

namespace pegd {

/// For work of which only the newest matters: starting more, or going away, stops the last.
class Latest {
public:
    Latest() = default;
    ~Latest() { cancel(); }
    Latest(const Latest&) = delete;
    Latest& operator=(const Latest&) = delete;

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
