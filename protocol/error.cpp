#include "protocol/error.hpp"

#include <nlohmann/json.hpp>

namespace pegd::rpc {

Error::Error(int code, const std::string& message) : std::runtime_error(message), code_(code) {}

Error::Error(int code, const std::string& message, Json data)
    : std::runtime_error(message), code_(code), data_(std::make_shared<Json>(std::move(data))) {}

Error Error::past_limit(const std::string& what, std::size_t limit, const std::string& unit) {
    return {code::past_limit,
            what + " at most " + std::to_string(limit) + ' ' + unit + '.',
            {{"limit", limit}}};
}

Error Error::cancelled() {
    return {code::cancelled, "The request was cancelled."};
}

Json Error::to_json() const {
    Json error{{"code", code_}, {"message", what()}};
    if (data_) error["data"] = *data_;
    return error;
}

}  // namespace pegd::rpc
