#include "daemon/lsp/lost_change.hpp"

#include <nlohmann/json.hpp>

#include "core/words/strings.hpp"

namespace pegd::lsp {
namespace {

using nlohmann::json;

/// The string or number after a key. Within a string every quote is escaped, so no text of the
/// file's own can pass for one.
json value_after(std::string_view remains, const std::string& key) {
    const std::size_t at = remains.find('"' + key + '"');
    if (at == std::string_view::npos) return nullptr;
    std::string_view rest = trim_ascii_space(remains.substr(at + key.size() + 2));
    if (!rest.starts_with(':')) return nullptr;
    rest = trim_ascii_space(rest.substr(1));
    const std::size_t size =
        rest.starts_with('"') ? rest.find('"', 1) + 1 : rest.find_first_of(",}");
    return json::parse(rest.substr(0, size), nullptr, false);
}

}  // namespace

std::optional<LostChange> LostChange::find_in(std::string_view remains) {
    const json method = value_after(remains, "method");
    if (method != "textDocument/didOpen" && method != "textDocument/didChange") return std::nullopt;
    LostChange change;
    if (const json uri = value_after(remains, "uri"); uri.is_string())
        change.uri = uri.get<std::string>();
    if (const json number = value_after(remains, "version"); number.is_number_integer())
        change.version = number.get<int>();
    return change;
}

}  // namespace pegd::lsp
