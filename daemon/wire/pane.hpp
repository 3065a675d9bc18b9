#pragma once

#include "core/view/pane.hpp"
#include "core/words/unicode.hpp"
#include "protocol/json.hpp"

namespace pegd::wire {

/// `lines`, and the `spans`, `holes` and `links` on them, with columns counted in `encoding`.
/// A link carries the request that choosing it should send; `game` holds the params that tie
/// such a request to the game as it was drawn.
rpc::Json pane(const Lines& lines, Encoding encoding, const rpc::Json& game);

}  // namespace pegd::wire
