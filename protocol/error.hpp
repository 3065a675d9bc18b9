#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>

#include "protocol/json.hpp"

namespace pegd::rpc {

/// JSON-RPC's codes, LSP's, and the one for a stated limit. An application adds its own.
namespace code {
inline constexpr int parse_error = -32700;
inline constexpr int invalid_request = -32600;
inline constexpr int method_not_found = -32601;
inline constexpr int invalid_params = -32602;
inline constexpr int internal_error = -32603;
inline constexpr int not_initialized = -32002;
inline constexpr int cancelled = -32800;
inline constexpr int past_limit = 1005;
inline constexpr int out_of_memory = 1008;
}  // namespace code

/// Thrown anywhere under a method, it becomes the error of the reply.
class Error : public std::runtime_error {
public:
    Error(int code, const std::string& message);
    Error(int code, const std::string& message, Json data);

    /// "`what` at most `limit` `unit`."
    static Error past_limit(const std::string& what, std::size_t limit, const std::string& unit);
    static Error cancelled();

    int code() const { return code_; }
    Json to_json() const;

private:
    int code_;
    std::shared_ptr<const Json> data_;
};

}  // namespace pegd::rpc
