#include "core/text/readers/source_code.hpp"

#include <algorithm>

#include "core/text/legend.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
constexpr std::string_view quotes = "\"'`";

bool starts_with_any(std::string_view text, std::string_view characters) {
    return holds_any(text.substr(0, 1), characters);
}

/// The "board = array" of "board = array([", or the `{"board": ` of JSON. May be empty.
std::string_view name_in(std::string_view line) {
    const std::size_t sign = line.find_first_of("=:");
    const std::size_t opener = line.find_first_of(openers, sign);
    if (opener == line.npos || line.substr(0, sign).find("//") != line.npos) return {};
    const std::string_view rest = trim_blanks(line.substr(opener + 1));
    const bool is_code = rest.empty() || starts_with_any(rest, "[]{(\"'-0123456789");
    return is_code ? line.substr(0, opener) : std::string_view();
}

/// Without the "vec!" of "vec![".
std::string_view after_type_name(std::string_view text) {
    constexpr std::size_t longest = 16;
    const auto size = text.substr(0, longest).find_first_not_of("abcdefghijklmnopqrstuvwxyz!");
    return size != text.npos && starts_with_any(text.substr(size), openers) ? text.substr(size)
                                                                            : text;
}

/// The quotes around a string of several lines, or a JSON member that is no list.
bool is_beside_board(std::string_view line) {
    const bool is_member = line.starts_with('"') && line.find("\":") != line.npos;
    return line.ends_with(R"(""")") || line.ends_with("'''") ||
           (is_member && !holds_any(line, "["));
}

class LiteralScanner {
public:
    /// False at something that has no place in a literal.
    bool scan(std::string_view line) {
        const std::string_view bare = trim_blanks(line);
        if (bare.size() > 2 && bare.front() == '|' && bare.find('|', 1) == bare.size() - 1) {
            literal_.lines.push_back(bare.substr(1, bare.size() - 2));
            return true;
        }
        if (is_beside_board(bare)) {
            literal_.remarks.push_back(bare);
            return true;
        }
        const std::string_view name = name_in(bare);
        if (!name.empty()) literal_.remarks.push_back(trim_blanks(name));
        std::string_view rest = after_type_name(bare.substr(name.size()));
        const bool is_code = starts_with_any(rest, "[{(\"'`]})") || rest.starts_with("//");
        if (!is_code && !bracket_) {
            literal_.lines.push_back(line);
            return true;
        }
        while (!(rest = after_type_name(trim_left_blanks(rest))).empty()) {
            if (rest.starts_with("//") || (rest.starts_with("# ") && !has_cells_)) {
                literal_.remarks.push_back(rest);
                break;
            }
            if (!(starts_with_any(rest, quotes) ? take_string(rest) : take_sign(rest)))
                return false;
        }
        return true;
    }

    /// Nothing if a row was left open.
    std::optional<Literal> result() && {
        if (has_cells_) return std::nullopt;
        return std::move(literal_);
    }

private:
    bool take_string(std::string_view& rest) {
        const std::size_t end = rest.find(rest.front(), 1);
        if (end == rest.npos) return false;
        std::string_view string = rest.substr(1, end - 1);
        rest.remove_prefix(end + 1);
        if (string.ends_with("\\n")) string.remove_suffix(2);
        if (bracket_ && (count_characters(string) <= 1 || read_words(string))) {
            has_cells_ = true;
            return true;
        }
        literal_.lines.push_back(string);
        bracket_.reset();
        return !has_cells_;
    }

    bool take_sign(std::string_view& rest) {
        const std::string_view sign = take_character(rest);
        if (holds_any(sign, openers)) {
            bracket_ = sign;
            return !has_cells_;
        }
        if (holds_any(sign, closers)) {
            if (has_cells_)
                literal_.lines.push_back(
                    span_of(bracket_.value_or(sign).substr(1), sign.substr(0, 0)));
            bracket_.reset();
            has_cells_ = false;
            return true;
        }
        if (!bracket_) return holds_any(sign, ",;+");
        has_cells_ = has_cells_ || sign != ",";
        return true;
    }

    /// The last one opened, while it may still turn out to be a row.
    std::optional<std::string_view> bracket_;
    bool has_cells_ = false;
    Literal literal_;
};

}  // namespace

std::optional<Literal> read_literal(const SourceLines& lines) {
    LiteralScanner scanner;
    for (const std::string_view line : lines) {
        if (!scanner.scan(line)) return std::nullopt;
    }
    return std::move(scanner).result();
}

}  // namespace pegd::text
