#include <limits>
#include <nlohmann/json.hpp>

#include "daemon/log.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/os/system.hpp"

namespace pegd {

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

}  // namespace

void add_lifecycle_methods(rpc::Router& router, Client& client, TablePrefetch& tables,
                           std::function<Json(const Field&)> negotiate) {
    router.on("initialize", [&client, negotiate = std::move(negotiate)](const InitializeParams& p) {
        meet(client, p);
        return Json{{"serverInfo", {{"name", "pegd"}, {"version", PEGD_VERSION}}},
                    {"capabilities", negotiate(p.capabilities)}};
    });
    router.on("window/workDoneProgress/cancel", [&](const Field& params) {
        const Field token = params["token"];
        client.connection.cancel_progress(token.json());
        if (token.is_string()) tables.cancel(token.string());
    });
}

}  // namespace pegd
