// What the daemon does with its own schema: it serves it, and can hold requests to it.

#include <nlohmann/json.hpp>

#include "core/embedded.hpp"
#include "core/words/spelling.hpp"
#include "daemon/methods/methods.hpp"

namespace pegd {

std::span<const EmbeddedFile> schema_files();
std::span<const EmbeddedFile> param_files();

namespace {

using ParamsByMethod = std::map<std::string_view, std::vector<std::string_view>>;

/// scripts/cmake/KnownParams.cmake writes the list.
ParamsByMethod params_in_schema() {
    ParamsByMethod known;
    for (const std::string_view line : split(param_files().front().content, '\n')) {
        std::vector<std::string_view> words = split(line, ' ');
        const std::string_view method = std::exchange(words.front(), "locale");
        words.emplace_back("workDoneToken");
        known[method] = std::move(words);
    }
    return known;
}

}  // namespace

void refuse_unknown_params(rpc::Router& router, std::function<bool()> applies) {
    router.check_calls([applies = std::move(applies)](const rpc::Call& call) {
        if (!call.params.is_object() || !applies()) return;
        static const ParamsByMethod known = params_in_schema();
        const auto listed = known.find(call.method);
        if (listed == known.end()) return;
        for (auto param = call.params.begin(); param != call.params.end(); ++param) {
            if (std::ranges::count(listed->second, param.key()) > 0) continue;
            const std::string name = excerpt(param.key());
            const std::string nearest(nearest_words(name, listed->second).front());
            std::string complaint(call.method);
            complaint.append(" has no param \"").append(name);
            complaint.append("\". The nearest that it has is \"").append(nearest).append("\".");
            throw rpc::Error(rpc::code::invalid_params, complaint,
                             {{"field", name}, {"nearest", nearest}});
        }
    });
}

void add_discovery_method(rpc::Router& router) {
    router.on("rpc.discover", [](const rpc::NoParams&) {
        return rpc::Json::parse(schema_files().front().content);
    });
}

}  // namespace pegd
