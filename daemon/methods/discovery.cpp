// What the daemon does with its own schema: it serves it, and can hold requests to it.

#include <nlohmann/json.hpp>
#include <set>

#include "core/embedded.hpp"
#include "daemon/methods/methods.hpp"

namespace pegd {

std::span<const EmbeddedFile> schema_files();

namespace {

using rpc::Json;

Json openrpc_document() {
    return Json::parse(schema_files().front().content);
}

/// By method. LSP's own are left out: editors add to their params as that protocol grows.
std::map<std::string, std::set<std::string>, std::less<>> params_in_schema() {
    const std::set<std::string_view> ours{"action", "aids",     "game",   "notes", "page",
                                          "player", "position", "puzzle", "store", "view"};
    const Json document = openrpc_document();
    std::map<std::string, std::set<std::string>, std::less<>> known;
    for (const Json& method : document["methods"]) {
        const std::string name = method["name"];
        if (!ours.contains(split(name, '/').front())) continue;
        known[name] = {"workDoneToken"};
        for (const Json& param : method["params"]) {
            const std::string reference = param.value("$ref", "");
            known[name].insert(param.value("name", reference.substr(reference.rfind('/') + 1)));
        }
    }
    return known;
}

}  // namespace

void refuse_unknown_params(rpc::Router& router) {
    router.check_calls([known = params_in_schema()](const rpc::Call& call) {
        const auto listed = known.find(call.method);
        if (listed == known.end() || !call.params.is_object()) return;
        for (const auto& param : call.params.items()) {
            if (listed->second.contains(param.key())) continue;
            const std::string name = excerpt(param.key());
            throw rpc::Error(rpc::code::invalid_params,
                             listed->first + " has no param \"" + name + "\".", {{"field", name}});
        }
    });
}

void add_discovery_method(rpc::Router& router) {
    router.on("rpc.discover", [](const rpc::NoParams&) { return openrpc_document(); });
}

}  // namespace pegd
