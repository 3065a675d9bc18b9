#include <algorithm>

#include "core/text/readers/readers.hpp"
#include "core/text/sorted_lines.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

constexpr std::string_view openers = "[{(";

bool starts_with_any(std::string_view text, std::string_view characters) {
    return holds_any(text.substr(0, 1), characters);
}

/// Returns the "board = array" of "board = array([", or the `{"board": ` of JSON. May be empty.
std::string_view name_in(std::string_view line) {
    const std::string_view code = trim_blanks(line.substr(0, line.find("//")));
    const std::size_t sign = holds_any(code, "=") ? code.find('=') : code.find(':');
    // A type such as "[7][7]int" may stand before the bracket that ends the line.
    const bool ends_open = sign != code.npos && code.ends_with('{');
    const std::size_t opener = ends_open ? code.size() - 1 : code.find_first_of(openers, sign);
    if (opener == line.npos) return {};
    const std::string_view rest = trim_blanks(line.substr(opener + 1));
    return rest.empty() || starts_with_any(rest, "[]{(\"'-/#0123456789") ? line.substr(0, opener)
                                                                         : "";
}

/// Skips the "vec!" of "vec![", or the "np.array" of "np.array(".
std::string_view after_type_name(std::string_view text) {
    const auto size =
        ascii_lower(text.substr(0, 16)).find_first_not_of("abcdefghijklmnopqrstuvwxyz!.");
    return size != text.npos && starts_with_any(text.substr(size), openers) ? text.substr(size)
                                                                            : text;
}

struct LiteralScanner {
    /// Returns false at something that has no place in a literal.
    bool scan(std::string_view line) {
        const std::string_view bare = trim_blanks(line);
        if (bare.size() > 2 && bare.front() == '|' && bare.find('|', 1) == bare.size() - 1)
            return add_row(bare.substr(1, bare.size() - 2));
        // Block comments, triple quotes, and JSON members that are no lists are only remarks.
        const bool is_remark = in_comment || bare.starts_with("/*");
        in_comment = is_remark && bare.find("*/") == bare.npos;
        if (is_remark || bare.ends_with(R"(""")") || bare.ends_with("'''") ||
            (bare.starts_with('"') && bare.find("\":") != bare.npos && !holds_any(bare, "["))) {
            remarks.push_back(bare);
            return true;
        }
        const std::string_view name = has_cells ? "" : name_in(bare);
        if (!name.empty()) remarks.push_back(trim_blanks(name));
        std::string_view rest = after_type_name(bare.substr(name.size()));
        if (!bracket && !starts_with_any(rest, "[{(\"'`]})") && !rest.starts_with("//")) {
            lines.push_back(line);
            return true;
        }
        while (!(rest = after_type_name(trim_left_blanks(rest))).empty()) {
            if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with("dtype") ||
                (rest.starts_with("# ") && is_comment(rest) && !has_cells)) {
                remarks.push_back(rest);
                break;
            }
            if (!(starts_with_any(rest, "\"'`") ? take_string(rest) : take_sign(rest)))
                return false;
        }
        return true;
    }

    bool add_row(std::string_view row) {
        if (is_closed) throw TextFault(Message{"text.second-board"}, row);
        row_depth = depth;
        lines.push_back(row);
        return true;
    }

    bool take_string(std::string_view& rest) {
        const std::size_t end = rest.find(rest.front(), 1);
        if (end == rest.npos) return false;
        std::string_view string = rest.substr(1, end - 1);
        rest.remove_prefix(end + 1);
        if (string.ends_with("\\n")) string.remove_suffix(2);
        if (bracket && (count_characters(string) <= 1 || string == "-1" || read_words(string)))
            return has_cells = true;
        bracket.reset();
        return !has_cells && add_row(string);
    }

    bool take_sign(std::string_view& rest) {
        const std::string_view sign = take_character(rest);
        if (holds_any(sign, openers)) {
            ++depth;
            bracket = sign;
            return !has_cells;
        }
        if (holds_any(sign, "]})")) {
            --depth;
            is_closed = is_closed || (row_depth > 0 && depth < row_depth);
            if (has_cells) add_row(span_of(bracket.value_or(sign).substr(1), sign.substr(0, 0)));
            bracket.reset();
            has_cells = false;
            return true;
        }
        if (!bracket) return holds_any(sign, ",;+");
        has_cells = has_cells || sign != ",";
        return true;
    }

    SourceLines lines;
    SourceLines remarks;
    /// The bracket that was opened last, while it may still turn out to be a row.
    std::optional<std::string_view> bracket;
    bool has_cells = false;
    bool in_comment = false;
    /// How many brackets are open, and how many were open around the last row.
    int depth = 0;
    int row_depth = 0;
    /// Whether the list that holds the rows has ended. Any further row is of another board.
    bool is_closed = false;
};

}  // namespace

bool unwrap_literal(SourceLines& lines, SourceLines& remarks) {
    LiteralScanner scanner;
    const auto scan = [&](std::string_view line) { return scanner.scan(line); };
    if (!std::ranges::all_of(lines, scan) || scanner.has_cells || scanner.lines == lines)
        return false;
    lines = std::move(scanner.lines);
    remarks.insert(remarks.end(), scanner.remarks.begin(), scanner.remarks.end());
    return true;
}

}  // namespace pegd::text
