#pragma once

#include <cstddef>

namespace pegd::rpc::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

// Past these, a message is refused.
inline constexpr std::size_t message_bytes = mebibyte;
inline constexpr std::size_t header_bytes = 8192;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t batch_calls = 1000;
inline constexpr std::size_t batch_reply_bytes = 16 * mebibyte;

// At these, the client is made to wait.
inline constexpr std::size_t open_calls = 4096;
inline constexpr std::size_t unsent_bytes = mebibyte;
inline constexpr std::size_t read_ahead_bytes = 2 * mebibyte;

}  // namespace pegd::rpc::limits
