#include "core/text/grammar_files.hpp"

#include "core/text/scanning.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// `Sum <- Term '+' Sum`, or `sum = term "+" sum`, whose name may stand on the line before.
bool is_grammar_rule(std::string_view line) {
    std::size_t name = 0;
    while (name < line.size() &&
           (is_ascii_letter(line[name]) || holds_any(line.substr(name, 1), "0123456789_")))
        ++name;
    const std::string_view rest = trim_blanks(line.substr(name));
    for (const std::string_view arrow : {"<-", "←", "::=", "<~"}) {
        if (rest.starts_with(arrow)) return name > 0;
    }
    return rest.starts_with('=') && trim_blanks(rest.substr(1)).size() > 2 &&
           holds_any(rest, "\"'[(:|/+*");
}

bool is_row_of_board(std::string_view line) {
    return holds_only(line, "oOxX.*@-/01 \t") && holds_any(line, "oOxX@") && line.size() > 2;
}

}  // namespace

bool looks_like_grammar(std::string_view text) {
    bool has_rule = false;
    while (!text.empty()) {
        const std::string_view line = trim_blanks(take_line(text));
        if (is_row_of_board(line)) return false;
        has_rule = has_rule || is_grammar_rule(line);
    }
    return has_rule;
}

}  // namespace pegd::text
