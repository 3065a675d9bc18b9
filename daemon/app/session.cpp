#include "daemon/app/session.hpp"

#include <asio/post.hpp>

#include "daemon/store/backup.hpp"
#include "daemon/wire/errors.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {

Session::Session(const Settings& settings, asio::io_context& io, rpc::Transport& transport)
    : transport_(transport),
      connection_(router_, transport),
      client_{connection_, settings.client_process, settings.time_limit_name},
      table_cache_(settings.cache_dir),
      engine_({.memory = settings.memory,
               .store = settings.cache_dir.empty() ? nullptr : &table_cache_,
               .pages = &memory_pages_}),
      workers_(io),
      searches_(workers_, engine_),
      tables_(client_, workers_, engine_),
      store_(
          settings.state_dir.empty() ? settings.state_dir : settings.state_dir / "games.db",
          [this, save = settings.save] {
              return save.value_or(connection_.framing() == rpc::Framing::headers);
          },
          [&io, &transport] { asio::post(io, [&transport] { transport.wake(); }); }),
      wins_(store_),
      games_(store_, wins_, game_events(settings.tables_in_background),
             [this] { return may_wait(); }),
      library_(settings.packs_dir, settings.cache_dir, workers_, engine_),
      sources_(library_, wins_, engine_),
      views_(games_, sources_, workers_, engine_, [this](const OpenGame& open) { announce(open); }),
      coach_(games_, views_, searches_),
      pages_(games_, coach_, library_),
      screen_(client_, views_, wins_, actions::controls_for),
      runner_(client_, {games_, sources_, library_, views_, coach_, pages_, screen_,
                        [this] {
                            searches_.cancel_all();
                            tables_.stop();
                            library_.stop_grading();
                        }}),
      api_{client_, games_, views_},
      source_api_{sources_, searches_, engine_,
                  [this] { return may_wait() == MayWait::for_any_commit; }},
      language_server_(router_, client_, workers_, engine_, searches_) {
    bind_methods();
    connection_.hold_responses([this] { return games_.saving().holds_reply(); });
    refuse_unknown_params(router_, [this, is_strict = settings.strict] {
        return is_strict || connection_.framing() == rpc::Framing::lines;
    });
}

Session::~Session() {
    connection_.cancel_all();
}

void Session::dispatch(const std::function<void()>& send_output) {
    // Whether this daemon saves is known only once the client has spoken.
    if (connection_.framing() && store_.may_write() && !std::exchange(has_opened_store_, true)) {
        if_store_allows([&] { store_.file().upgrade(); });
        take_in_rescued(store_, store_.file().path().parent_path());
    }
    games_.saving().collect_job();
    announce_what_waited();
    connection_.dispatch();
    runner_.settle();
    if (send_output) send_output();
    games_.saving().start_job(connection_.has_calls_ready());
    release_replies();
}

void Session::tick() {
    if (!connection_.is_congested()) {
        games_.poll();
        if (screen_.is_open()) games_.open_what_is_shown();
    }
    const OpenGame* const open = games_.peek();
    tables_.rest(open != nullptr ? &open->game().position() : nullptr);
}

void Session::finish() {
    if (std::exchange(is_finished_, true)) return;
    games_.save_or_rescue();
    release_replies();
}

MayWait Session::may_wait() const {
    if (screen_.is_open()) return MayWait::never;
    // An editor may draw what it is told before the reply comes. A script reads its replies in
    // order.
    return connection_.framing() == rpc::Framing::headers ? MayWait::for_other_daemons
                                                          : MayWait::for_any_commit;
}

/// A reply was written before its commit, so it is put right if that went otherwise than expected.
void Session::release_replies() {
    const auto released = games_.saving().take_released();
    const bool any_unsaved = !released.empty() && games_.has_unsaved();
    for (const std::optional<Message>& failure : released) {
        connection_.release_response([&](std::string& text) {
            if (!failure && !any_unsaved && text.find(R"("unsaved":)") == text.npos) return;
            rpc::Json response = rpc::Json::parse(text);
            const rpc::Id id = rpc::id_of(response);
            const Catalogue& words = client_.words();
            if (failure) {
                text = rpc::error_message(id, {wire::code::store_failed, words.say(*failure)});
            } else if (rpc::Json& state = response["result"]; state.contains("history")) {
                state.erase("unsaved");
                if (const OpenGame* const open = games_.peek(state["game"].get<std::string>()))
                    wire::put(state, "unsaved", open->unsaved, words);
                text = rpc::result_message(id, state);
            }
        });
    }
}

/// Events go one way: from the games to the views, and from the views to the client.
GameEvents Session::game_events(bool prefetches_tables) {
    return {.changed = [this](const OpenGame& open) { views_.follow(open); },
            .opened =
                [this, prefetches_tables](const OpenGame& open) {
                    views_.follow_opening(open);
                    if (prefetches_tables) tables_.start(open.id, open.game().position());
                },
            .closed =
                [this](const std::string& id) {
                    views_.forget(id);
                    tables_.forget(id);
                },
            .warn = [this](const Message& message) { client_.warn(message); }};
}

void Session::announce(const OpenGame& open) {
    if (connection_.is_initialized()) tell_change(open);
    if (!screen_.is_open() || !games_.is_current(open)) return;
    screen_.invalidate();
    transport_.wake();
}

/// A client that is behind is later told only how the game ended up.
void Session::tell_change(const OpenGame& open) {
    if (connection_.is_backed_up()) {
        untold_.insert(open.id);
        return;
    }
    untold_.erase(open.id);
    connection_.notify("game/didChange", wire::state(open, views_.of(open), client_.words()));
}

void Session::announce_what_waited() {
    if (untold_.empty() || connection_.is_backed_up()) return;
    for (const std::string& id : std::exchange(untold_, {})) {
        if (const OpenGame* const open = games_.peek(id)) tell_change(*open);
    }
}

void Session::bind_methods() {
    router_.translate_errors([this](const rpc::Field& params) {
        return wire::error_for(std::current_exception(),
                               client_.words(wire::requested_locale(params)));
    });
    add_lifecycle_methods(router_, client_, tables_, [this](const rpc::Field& capabilities) {
        return language_server_.negotiate(capabilities);
    });
    add_discovery_method(router_);
    add_play_methods(router_, api_);
    add_variation_methods(router_, api_);
    add_note_methods(router_, api_);
    add_game_methods(router_, api_, source_api_);
    add_coach_methods(router_, api_, coach_);
    add_pane_methods(router_, api_, pages_);
    add_view_methods(router_, api_, coach_, screen_, runner_);
    add_action_methods(router_, api_, runner_, library_);
    add_puzzle_methods(router_, client_, wins_, pages_, library_);
    add_store_methods(router_, client_, store_, games_.saving());
    add_position_methods(router_, client_, games_, source_api_);
}

}  // namespace pegd
