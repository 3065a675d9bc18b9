#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {

rpc::Json GameApi::state(const OpenGame& open, const wire::WordParams& params) const {
    return wire::state(open, views.of(open), client.words(params.locale));
}

rpc::Json GameApi::edit(const wire::EditParams& params,
                        const std::function<void(Game&)>& change) const {
    OpenGame& open = games.find(params.game);
    games.edit(open, change, params.revision);
    rpc::Json result = state(open, params);
    if (open.notice) wire::put_warnings(result, {*open.notice}, client.words(params.locale));
    return result;
}

}  // namespace pegd
