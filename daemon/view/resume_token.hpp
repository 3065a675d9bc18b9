#pragma once

#include "daemon/view/coach.hpp"

// The token that brings a view back in a new daemon. It holds all that the store does not: the
// cursor, the pick, the hint, the aids, an open prompt, and the whole game for as long as that is
// not saved.

namespace pegd {

std::string resume_token(const OpenGame& open, Views& views);

/// Makes the token's game current, and shows it as it was. The token has been outside the daemon,
/// so nothing in it is taken on trust. Throws `Refusal` or `rpc::Error`.
void resume_view(const std::string& token, Games& games, Views& views, Coach& coach);

}  // namespace pegd
