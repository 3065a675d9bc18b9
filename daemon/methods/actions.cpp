#include <cctype>

#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using actions::Action;
using rpc::Json;

std::string command_name(const Action& action) {
    if (action.internal || !action.name.empty()) return std::string(action.name);
    std::string name;
    for (const char letter : action.id) {
        if (std::isupper(letter) != 0) name += '-';
        name += letter;
    }
    return ascii_lower(name);
}

Json key_list(std::string_view keys) {
    return keys.empty() ? Json::array() : Json(split(keys, ' '));
}

Json entry_for(const Action& action, bool is_available, const Aids& aids, const Catalogue& words) {
    const bool is_checked = action.is_checked && action.is_checked(aids);
    Json json(
        {{"id", action.id},
         {"label", words.say(action.label())},
         {"available", is_available},
         {"summary", action.summary},
         {"group", action.group},
         {"keys", {{"vim", key_list(action.keys.vim)}, {"vscode", key_list(action.keys.vscode)}}}});
    wire::put(json, "name", command_name(action));
    wire::put(json, "gesture", std::string(action.gesture));
    wire::put(json, "menu", std::string(action.menu));
    wire::put(json, "icon", std::string(action.icon));
    wire::put(json, "palette", std::string(action.palette));
    if (action.is_checked) json["checked"] = is_checked;
    if (!action.argument.usage.empty()) json["argument"]["usage"] = action.argument.usage;
    if (action.argument.is_file) json["argument"]["isFile"] = true;
    if (action.anywhere) json["anywhere"] = true;
    if (action.takes_keys) json["takesKeys"] = true;
    if (action.takes_selection) json["takesSelection"] = true;
    return json;
}

Json list_actions(const GameApi& api, const wire::GameParams& params) {
    const Catalogue& words = api.client.words(params.locale);
    std::optional<Scene> scene;
    if (params.game || api.games.peek())
        scene.emplace(api.views.scene(api.games.find(params.game)));

    Json json;
    for (const Action& action : actions::table()) {
        const bool is_available = scene ? action.applies_to(*scene) : !action.needs_game;
        json["actions"].push_back(entry_for(action, is_available, api.views.aids(), words));
    }
    return json;
}

}  // namespace

void add_action_methods(rpc::Router& router, const GameApi& api, actions::Runner& runner,
                        GradedLibrary& library) {
    router.on("action/list", [&](const wire::GameParams& p) { return list_actions(api, p); });
    router.on("action/run", [&](const actions::RunParams& p, const rpc::PendingReply& reply) {
        runner.run(p, reply);
    });
    router.on("action/complete", [&](const rpc::Field& params) {
        const Action& action = actions::read_action(params["id"]);
        const auto complete = action.argument.complete;
        if (complete == nullptr) return Json{{"arguments", Json::array()}};
        const Game* const game = action.needs_game ? &runner.ensure_game().game() : nullptr;
        return Json{{"arguments", complete(game, library)}};
    });
}

}  // namespace pegd
