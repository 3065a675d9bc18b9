#include "daemon/wire/params.hpp"

#include <limits>

#include "core/board/refusal.hpp"
#include "core/game/achievements.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/text/puzzle_text.hpp"
#include "core/words/strings.hpp"
#include "daemon/os/system.hpp"
#include "daemon/search/workers.hpp"

namespace pegd::wire {

using rpc::Field;

namespace {

std::string_view kind_of_typed(std::string_view typed) {
    if (typed == "today" || (holds_only(typed, "0123456789-") && holds_any(typed, "-"))) {
        return "daily";
    }
    const std::string lower = ascii_lower(typed);
    const bool is_words = holds_only(lower, "abcdefghijklmnopqrstuvwxyz0123456789-_ ");
    if (!is_words || holds_only(lower, "o- ")) return "text";
    // A code starts with "p" and its version, as no name does.
    const bool is_code =
        lower.size() > 2 && lower[0] == 'p' && holds_only(lower.substr(1, 1), "0123456789");
    return is_code ? "code" : "name";
}

}  // namespace

Hole read_hole(const Field& field) {
    if (!field.is_string() || !Hole::is_name(field.string())) {
        field.reject(R"(a hole's name, such as "d4")");
    }
    if (const auto hole = Hole::parse(field.string())) return *hole;
    throw IllegalJump::no_such_hole(field.string());
}

std::optional<Game> read_source(const Field& params) {
    const auto given = params.at_most_one_of({"text", "name", "code", "seed", "daily", "typed"});
    const Field difficulty = params["difficulty"];
    if (difficulty.is_present() && given != "seed") difficulty.reject(R"(given with a "seed")");
    if (given.empty()) return std::nullopt;

    std::string_view value = params[given].string();
    const std::string_view kind = given == "typed" ? kind_of_typed(trim(value)) : given;
    // In puzzle text, a leading space can be a gap in the board.
    if (given == "typed" && kind != "text") value = trim(value);
    if (kind == "text") return read_game(value);
    if (kind == "name") return Game(named_puzzle(value));
    if (kind == "code") return Game(Puzzle{read_share_code(value)});
    if (kind == "daily" && value == "today") return Game(daily_puzzle(iso_date(os::today())));
    if (kind == "daily") return Game(daily_puzzle(value));
    return Game(generate(value, static_cast<int>(difficulty.integer({easiest, hardest}))));
}

std::optional<std::int64_t> read_revision(const Field& params) {
    return params["revision"].optional(&Field::integer, Field::any_count);
}

WordParams::WordParams(const Field& params) : locale(params["locale"].optional(&Field::string)) {}

GameParams::GameParams(const Field& params)
    : WordParams(params), game(params["game"].optional(&Field::string)) {}

EditParams::EditParams(const Field& params) : GameParams(params), revision(read_revision(params)) {}

SearchParams::SearchParams(const Field& params)
    : GameParams(params),
      time_limit(params["timeLimitMs"].integer_or(default_time_limit.count(),
                                                  {0, std::numeric_limits<int>::max()})) {}

}  // namespace pegd::wire
