#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "core/embedded.hpp"
#include "daemon/log.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/os/system.hpp"

namespace pegd {

std::span<const EmbeddedFile> schema_files();

namespace {

using rpc::Field;
using rpc::Json;

struct InitializeParams {
    explicit InitializeParams(const Field& params)
        : locale(params["locale"].optional(&Field::string)),
          name(params["clientInfo"]["name"].optional(&Field::string)),
          process(params["processId"].integer_or(
              0, {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()})),
          capabilities(params["capabilities"]),
          shows_progress(capabilities["window"]["workDoneProgress"].is_true()) {}

    std::optional<std::string> locale;
    std::optional<std::string> name;
    int process;
    Field capabilities;
    bool shows_progress;
};

void meet(Client& client, const InitializeParams& params) {
    client.locale = params.locale.value_or("");
    client.shows_progress = params.shows_progress;
    // From inside a container, the editor's id may name no process at all.
    if (!client.process && os::is_process_alive(params.process)) client.process = params.process;
    log::info("pegd " PEGD_VERSION " serves " + params.name.value_or("a client"));
}

Json schema() {
    return Json::parse(schema_files().front().content);
}

/// By method. LSP's own are left out: editors add to their params as that protocol grows.
std::map<std::string, std::set<std::string>, std::less<>> params_in_schema() {
    const std::set<std::string_view> ours{"action", "aids",     "game",   "notes", "page",
                                          "player", "position", "puzzle", "store", "view"};
    const Json document = schema();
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

void add_lifecycle_methods(rpc::Router& router, Client& client, TablePrefetch& tables,
                           std::function<Json(const Field&)> negotiate) {
    router.on("initialize", [&client, negotiate = std::move(negotiate)](const InitializeParams& p) {
        meet(client, p);
        return Json{{"serverInfo", {{"name", "pegd"}, {"version", PEGD_VERSION}}},
                    {"capabilities", negotiate(p.capabilities)}};
    });
    router.on("rpc.discover", [](const rpc::NoParams&) { return schema(); });
    router.on("window/workDoneProgress/cancel", [&](const Field& params) {
        const Field token = params["token"];
        client.connection.cancel_progress(token.json());
        if (token.is_string()) tables.cancel(token.string());
    });
}

}  // namespace pegd
