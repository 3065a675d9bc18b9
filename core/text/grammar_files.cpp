#include "core/text/grammar_files.hpp"

#include <algorithm>

#include "core/text/scanning.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// Whether a line is like `Sum <- Term '+' Sum` or `sum = term "+" sum`. The name of the second
/// kind of rule may stand on the line before.
bool is_grammar_rule(std::string_view line) {
    const std::size_t name = std::min(
        ascii_lower(line).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_"), line.size());
    const std::string_view rest = trim_blanks(line.substr(name));
    for (const std::string_view arrow : {"<-", "←", "::=", "<~"}) {
        if (rest.starts_with(arrow)) return name > 0;
    }
    return rest.starts_with('=') && trim_blanks(rest.substr(1)).size() > 2 &&
           holds_any(rest, "\"'[(:|/+*");
}

}  // namespace

bool looks_like_grammar(std::string_view text) {
    bool has_rule = false;
    while (!text.empty()) {
        const std::string_view line = trim_blanks(take_line(text));
        const bool is_row = holds_only(line, "oOxX.*@-/01 \t") && holds_any(line, "oOxX@");
        if (is_row && line.size() > 2) return false;
        has_rule = has_rule || is_grammar_rule(line);
    }
    return has_rule;
}

}  // namespace pegd::text
