#include "daemon/search/table_prefetch.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "daemon/log.hpp"

namespace pegd {

void TablePrefetch::start(const std::string& game, const Position& position) {
    game_ = game;
    const bool is_same_board =
        std::exchange(board_, position.with_pegs({})) == position.with_pegs({});
    if (!is_same_board) stop();
    if (!engine_.wants_table(position)) return;
    stop();
    token_ = "pegd/table/" + std::to_string(++started_);
    log::debug("Preparing a table for a board of " + std::to_string(position.holes.size()));
    show_progress();
    workers_.submit(
        {.lane = Lane::tables,
         .time_limit = std::chrono::hours(1),
         .stop = job_.restart(),
         .on_progress =
             [this](double fraction) {
                 if (progress_) progress_->report(fraction);
             },
         .on_failure = [this](const std::exception_ptr&) { stop(); }},
        [&engine = engine_, position](const Budget& budget) {
            engine.prepare_table(position, budget);
            return true;
        },
        [this] { stop(); });
}

/// LSP lets a server use a token of its own only once the client has accepted it.
void TablePrefetch::show_progress() {
    if (!client_.shows_progress) return;
    const auto begin = [this, token = token_](bool accepted) {
        if (!accepted) return;
        auto progress = std::make_unique<rpc::Progress>(client_.connection.progress_sender(), token,
                                                        client_.words().say(Message{"work.table"}));
        // If the work is over already, the token begins and ends here.
        if (token == token_) progress_ = std::move(progress);
    };
    client_.connection.request("window/workDoneProgress/create", {{"token", token_}}, begin);
}

void TablePrefetch::forget(const std::string& game) {
    if (game == game_) stop();
}

void TablePrefetch::rest(const Position* in_play) {
    // Long enough for a script between two requests. After that, the cache has it.
    constexpr std::chrono::seconds idle{3};
    engine_.release_idle_tables(idle, in_play);
}

void TablePrefetch::cancel(std::string_view token) {
    if (token == token_) stop();
}

void TablePrefetch::stop() {
    job_.cancel();
    token_.clear();
    progress_.reset();
}

}  // namespace pegd
