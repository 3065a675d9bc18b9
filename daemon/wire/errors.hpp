#pragma once

#include <exception>
#include <optional>
#include <string>

#include "core/words/catalogue.hpp"
#include "protocol/error.hpp"
#include "protocol/field.hpp"

namespace pegd::wire {

/// The product's own error codes. `rpc::code` has the rest.
namespace code {
inline constexpr int illegal_jump = 1001;
inline constexpr int bad_puzzle = 1002;
inline constexpr int no_such_game = 1003;
inline constexpr int end_of_history = 1004;
inline constexpr int stale_revision = 1006;
inline constexpr int store_failed = 1007;
}  // namespace code

/// The one place where an exception becomes a code, and a sentence in the player's language.
rpc::Error error_for(const std::exception_ptr& failure, const Catalogue& words);

/// Never throws, since it is asked while an error is being explained.
std::optional<std::string> requested_locale(const rpc::Field& params);

}  // namespace pegd::wire
