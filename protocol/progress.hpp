#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "protocol/json.hpp"

namespace pegd::rpc {

/// LSP's `$/progress` for one token: begins when it is made and ends when it is destroyed, so the
/// client is never left with a spinner.
class Progress {
public:
    /// Sends the params of one `$/progress` notification.
    using Send = std::function<void(const Json& params)>;

    Progress(Send send_params, Json token, std::string_view title);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// From 0 to 1. Only a rise in the whole percentage is sent, which bounds the traffic.
    void report(double fraction);

private:
    void send(Json value);

    Send send_;
    std::unique_ptr<const Json> token_;
    int percentage_ = 0;
};

}  // namespace pegd::rpc
