#include "daemon/session.hpp"

#include <nlohmann/json.hpp>

#include "daemon/log.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/wire/errors.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

Games::Hooks hooks_for(Session& session, std::optional<bool> save) {
    return {
        .saves =
            [&session, save] {
                return save.value_or(session.connection.framing() == rpc::Framing::headers);
            },
        .changed = [&session](OpenGame& open) { session.changed(open); },
        .warn = [&session](const Message& message) { session.warn(message); },
    };
}

}  // namespace

Session::Session(const Settings& settings, asio::io_context& io, rpc::Transport& transport)
    : client{.process = settings.client_process},
      connection(router, transport),
      table_cache(settings.cache_dir),
      engine({.memory = settings.memory,
              .store = settings.cache_dir.empty() ? nullptr : &table_cache,
              .pages = &pages}),
      workers(io),
      games(settings.state_dir, hooks_for(*this, settings.save)),
      lookahead(*this, settings.tables_in_background),
      language_server(*this) {
    router.translate_errors([this](const rpc::Field& params) {
        return wire::error_for(std::current_exception(),
                               client.words(wire::requested_locale(params)));
    });
    add_lifecycle_methods(*this);
    add_play_methods(*this);
    add_note_methods(*this);
    add_game_methods(*this);
    add_puzzle_methods(*this);
    add_pane_methods(*this);
    add_action_methods(*this);
    add_coach_methods(*this);
    add_position_methods(*this);
}

Session::~Session() {
    connection.cancel_all();
}

void Session::warn(const Message& message) {
    constexpr int lsp_warning = 2;
    log::warning(Catalogue::english().say(message));
    connection.notify("window/showMessage",
                      {{"type", lsp_warning}, {"message", client.words().say(message)}});
}

void Session::changed(OpenGame& open) {
    lookahead.update_aids(open);
    if (!connection.is_initialized()) return;
    connection.notify("game/didChange", wire::state(open, client.words()));
}

}  // namespace pegd
