#include "protocol/progress.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace pegd::rpc {

Progress::Progress(Send send_params, Json token, std::string_view title)
    : send_(std::move(send_params)), token_(std::make_unique<Json>(std::move(token))) {
    send({{"kind", "begin"}, {"title", title}, {"cancellable", true}, {"percentage", 0}});
}

Progress::~Progress() {
    send({{"kind", "end"}});
}

void Progress::report(double fraction) {
    const int percentage = static_cast<int>(std::clamp(fraction, 0.0, 1.0) * 100);
    if (percentage <= percentage_) return;
    percentage_ = percentage;
    send({{"kind", "report"}, {"percentage", percentage}});
}

void Progress::send(Json value) {
    send_({{"token", *token_}, {"value", std::move(value)}});
}

}  // namespace pegd::rpc
