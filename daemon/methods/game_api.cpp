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

void SourceApi::prepare(Source source, bool wants_par, const SearchRequest& request,
                        const std::function<void(const Source&)>& done) const {
    if (!source.is_to_order()) return done(source);
    const Sources::Order order = sources.order_for(source, wants_par);
    const auto deliver = [source = std::move(source), done](Puzzle puzzle) {
        Source ready = source;
        ready.made = std::move(puzzle);
        done(ready);
    };
    if (is_script()) return deliver(order(solver, {.is_urgent = true}));
    searches.run(
        request, {Lane::script, Message{"work.generate"}, false}, order,
        [](const Puzzle&) { return true; }, deliver);
}

}  // namespace pegd
