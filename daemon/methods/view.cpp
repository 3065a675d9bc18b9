#include <nlohmann/json.hpp>

#include "daemon/methods/methods.hpp"
#include "daemon/view/resume_token.hpp"

namespace pegd {
namespace {

using rpc::Field;

Message label_for_binding(const std::string& action) {
    if (const auto* const ours = actions::find_action(action)) return ours->label();
    return action == "close" ? Message{"word.close"} : Message::verbatim(excerpt(action));
}

std::vector<KeyBinding> read_bindings(const Field& list) {
    constexpr std::size_t most = 256;
    std::vector<KeyBinding> bindings;
    for (const Field& item : list.items()) {
        const std::string& action = item["action"].string();
        KeyHelp help{{}, label_for_binding(action)};
        for (const Field& key : item["keys"].items()) help.keys.push_back(excerpt(key.string()));
        if (bindings.size() == most || help.keys.size() > most) list.reject("at most 256 long");
        if (!help.keys.empty()) bindings.push_back({action, std::move(help)});
    }
    return bindings;
}

Viewport read_viewport(const Field& params) {
    const wire::Layout layout(params);
    return {
        .layout = layout,
        .page_width = params["pageWidth"].integer_or(layout.window.width, {1, Window::unbounded}),
        .locale = wire::WordParams(params).locale,
        .keys = read_bindings(params["keys"]),
        .has_footer = params["footer"].boolean_or(false),
        .states_parts = params["parts"].boolean_or(true)};
}

/// A token that is of no use must not keep the player from playing.
void try_to_resume(const std::string& token, const GameApi& api, Coach& coach) {
    try {
        resume_view(token, api.games, api.views, coach);
    } catch (const NoSuchGame&) {
        // It has been deleted since.
    } catch (const StoreError& error) {
        api.client.warn(error.message());
    } catch (const Refusal&) {
        api.client.warn(Message{"view.not-resumed"});
    } catch (const rpc::Error&) {
        api.client.warn(Message{"view.not-resumed"});
    }
}

}  // namespace

void add_view_methods(rpc::Router& router, const GameApi& api, Coach& coach, Screen& screen,
                      actions::Runner& runner) {
    router.on("view/open", [&](const Field& params) {
        Viewport viewport = read_viewport(params);
        const auto token = params["resume"].optional(&Field::string);
        if (token && !screen.is_open()) try_to_resume(*token, api, coach);
        if (!screen.is_open()) api.games.wins().at_once();
        screen.open(std::move(viewport));
        screen.flush(runner.ensure_game());
        return rpc::Json::object();
    });
}

}  // namespace pegd
