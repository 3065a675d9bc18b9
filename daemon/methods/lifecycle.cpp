#include <limits>
#include <nlohmann/json.hpp>

#include "core/embedded.hpp"
#include "daemon/log.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/session.hpp"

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

Json initialize(Session& session, const InitializeParams& params) {
    Client& client = session.client;
    client.locale = params.locale.value_or("");
    client.shows_progress = params.shows_progress;
    // From inside a container, the editor's id may name no process at all.
    if (!client.process && os::is_process_alive(params.process)) client.process = params.process;
    log::info("pegd " PEGD_VERSION " serves " + params.name.value_or("a client"));

    return {{"serverInfo", {{"name", "pegd"}, {"version", PEGD_VERSION}}},
            {"capabilities", session.language_server.negotiate(params.capabilities)}};
}

}  // namespace

void add_lifecycle_methods(Session& session) {
    rpc::Router& router = session.router;
    router.on("initialize", [&](const InitializeParams& p) { return initialize(session, p); });
    router.on("rpc.discover",
              [](const rpc::NoParams&) { return Json::parse(schema_files().front().content); });
    router.on("window/workDoneProgress/cancel", [&](const Field& params) {
        const Field token = params["token"];
        session.connection.cancel_progress(token.json());
        if (token.is_string()) session.lookahead.cancel(token.string());
    });
}

}  // namespace pegd
