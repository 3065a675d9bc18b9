#pragma once

#include "daemon/session.hpp"
#include "daemon/wire/params.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {

/// What every method that changes a game does: find it, change it, and answer with its State.
inline rpc::Json edit_game(Session& session, const wire::EditParams& params,
                           const std::function<void(Game&)>& change) {
    OpenGame& open = session.games.find(params.game);
    session.games.edit(open, params.revision, change);
    return wire::state(open, session.client.words(params.locale));
}

}  // namespace pegd
