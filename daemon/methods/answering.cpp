#include "daemon/methods/answering.hpp"

#include "daemon/wire/errors.hpp"

namespace pegd {

JobOptions answering(Session& session, const wire::SearchParams& params,
                     const rpc::PendingReply& reply, const Errand& errand) {
    const Catalogue& words = session.client.words(params.locale);
    reply->begin_progress(words.say(errand.title));
    return {.lane = errand.lane,
            .time_limit = params.time_limit,
            .stop = reply->stop_token(),
            .try_at_once = errand.try_at_once,
            .on_progress = [reply](double fraction) { reply->report_progress(fraction); },
            .on_failure =
                [reply, &words](const std::exception_ptr& failure) {
                    reply->fail(wire::error_for(failure, words));
                }};
}

void start_review(Session& session, const OpenGame& open, const wire::SearchParams& params,
                  const rpc::PendingReply& reply, std::function<void(const Review&)> done) {
    const bool quick = is_quick_to_search(open.game().puzzle().start);
    session.workers.run(
        answering(session, params, reply, {Lane::player, Message{"work.review"}, quick}),
        [&engine = session.engine, game = open.game()](const Budget& budget) {
            return review_of(game, engine, budget);
        },
        &Review::complete,
        [&session, id = open.id, done = std::move(done)](const Review& review) {
            // Naming the jump that would have won is as good as a hint.
            OpenGame* const reviewed = session.games.peek(id);
            if (reviewed != nullptr && review.losing) session.games.mark_aided(*reviewed);
            done(review);
        });
}

}  // namespace pegd
