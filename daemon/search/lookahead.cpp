#include "daemon/search/lookahead.hpp"

#include <nlohmann/json.hpp>

#include "daemon/log.hpp"
#include "daemon/search/decided.hpp"
#include "daemon/session.hpp"

namespace pegd {

void Lookahead::update_aids(OpenGame& open) {
    if (!session_.client.aids.any()) return;
    if (!open.game().position().is_won()) session_.games.mark_aided(open);
    const Position position = open.game().position();
    if (open.view.analysis || open.being_analysed == position) return;

    open.being_analysed = position;
    // A result that comes at once goes out with the change that the caller is announcing.
    const auto comes_later = std::make_shared<bool>(false);
    session_.workers.run(
        {.stop = open.analysis_work.restart(), .try_at_once = is_quick_to_search(position)},
        [&engine = session_.engine, position](const Budget& budget) {
            return engine.analyze(position, budget);
        },
        [](const Analysis& analysis) { return is_decided(analysis); },
        // `open` is still there, since its end stops `analysis_work`.
        [this, &open, position, comes_later](Analysis analysis) {
            open.being_analysed.reset();
            if (open.game().position() != position) return;
            open.view.analysis = std::move(analysis);
            if (*comes_later) session_.changed(open);
        });
    *comes_later = true;
}

void Lookahead::prepare_table(const Position& position) {
    if (!builds_tables_ || !session_.engine.wants_table(position)) return;
    end_table_work();
    table_token_ = "pegd/table/" + std::to_string(++tables_started_);
    log::debug("Preparing a table for a board of " + std::to_string(position.holes.size()));
    show_table_progress();
    session_.workers.submit(
        {.lane = Lane::tables,
         .time_limit = std::chrono::hours(1),
         .stop = table_work_.restart(),
         .on_progress =
             [this](double fraction) {
                 if (table_progress_) table_progress_->report(fraction);
             },
         .on_failure = [this](const std::exception_ptr&) { end_table_work(); }},
        [&engine = session_.engine, position](const Budget& budget) {
            engine.prepare_table(position, budget);
            return true;
        },
        [this] { end_table_work(); });
}

/// LSP lets a server use a token of its own only once the client has accepted it.
void Lookahead::show_table_progress() {
    if (!session_.client.shows_progress) return;
    session_.connection.request("window/workDoneProgress/create", {{"token", table_token_}},
                                [this, token = table_token_](bool accepted) {
                                    if (!accepted) return;
                                    auto progress = std::make_unique<rpc::Progress>(
                                        session_.connection.progress_sender(), token,
                                        session_.client.words().say(Message{"work.table"}));
                                    // If the work is over already, the token begins and ends here.
                                    if (token == table_token_)
                                        table_progress_ = std::move(progress);
                                });
}

void Lookahead::cancel(std::string_view token) {
    if (token == table_token_) end_table_work();
}

void Lookahead::end_table_work() {
    table_work_.cancel();
    table_token_.clear();
    table_progress_.reset();
}

}  // namespace pegd
