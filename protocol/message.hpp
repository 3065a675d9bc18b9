#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/error.hpp"
#include "protocol/framing.hpp"

namespace pegd::rpc {

/// A request's id as JSON text: `7` or `"a"`. It is only ever compared and echoed.
using Id = std::string;

inline constexpr std::string_view null_id = "null";

/// A request, or without an id a notification. Points into the JSON that it was read from.
struct Call {
    std::optional<Id> id;
    std::string_view method;
    const Json& params;
};

/// Throws `Error` unless the frame is one JSON value within the limits.
Json parse(const Frame& frame);

/// Whether the message answers a request of ours.
bool is_response(const Json& message);

/// Throws `Error` if the message is not a valid request or notification.
Call read_call(const Json& message);

/// The id to answer with, even for an invalid message: `null` if it has no usable one.
Id id_of(const Json& message);

/// Never throws: a byte that is not UTF-8, as a file's path may hold, becomes U+FFFD.
std::string to_text(const Json& value);

std::string result_message(std::string_view id, const Json& result);
std::string error_message(std::string_view id, const Error& error);
std::string call_message(const Call& call);

}  // namespace pegd::rpc
