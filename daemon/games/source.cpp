#include "daemon/games/source.hpp"

#include "core/board/refusal.hpp"
#include "core/puzzles/achievements.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/text/puzzle_text.hpp"
#include "core/words/strings.hpp"
#include "daemon/os/paths.hpp"
#include "daemon/os/system.hpp"
#include "daemon/storage/input_file.hpp"

namespace pegd {
namespace {

namespace fs = std::filesystem;
using SourceKind = Source::Kind;

SourceKind kind_by_shape(std::string_view typed) {
    if (typed == "today" || (holds_only(typed, "0123456789-") && holds_any(typed, "-"))) {
        return SourceKind::daily;
    }
    const std::string lower = ascii_lower(typed);
    const bool is_words = holds_only(lower, "abcdefghijklmnopqrstuvwxyz0123456789-_ ");
    if (!is_words || holds_only(lower, "o- ")) return SourceKind::text;
    // A code starts with "p" and its version, as no name does.
    const bool is_code =
        lower.size() > 2 && lower[0] == 'p' && holds_only(lower.substr(1, 1), "0123456789");
    return is_code ? SourceKind::code : SourceKind::name;
}

bool is_puzzle_text(std::string_view text) {
    try {
        read_game(text);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

/// The file that was meant, if one was. It may not exist, so that the refusal can say so.
std::optional<fs::path> file_meant_by(std::string_view typed, const fs::path& folder) {
    if (holds_only(typed, "oO.*@-/ ") || holds_any(typed, "\n")) return std::nullopt;
    const fs::path written = os::path_of(typed);
    const bool is_under_home = written.has_parent_path() && *written.begin() == "~";
    const fs::path path =
        is_under_home ? os::home_dir() / os::path_of(typed.substr(2)) : folder / written;
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (is_regular_file(status)) return path;
    // Reading a pipe or a device could hold up every game.
    if (is_other(status)) return std::nullopt;
    const bool looks_like_path =
        written.has_root_name() ||
        ((written.has_parent_path() || holds_any(typed, ".")) && !holds_any(typed, ":"));
    return looks_like_path && !is_puzzle_text(typed) ? std::optional(path) : std::nullopt;
}

Source interpreted(const Source& source) {
    if (source.kind != SourceKind::typed) return source;
    const std::string typed(trim(source.value));
    const SourceKind kind = kind_by_shape(typed);
    if (kind == SourceKind::daily || kind == SourceKind::code) return {kind, typed};
    if (find_puzzle(typed) != nullptr) return {SourceKind::name, typed};
    if (const auto file = file_meant_by(typed, source.folder)) {
        return {SourceKind::text, read_input(file->string())};
    }
    // In puzzle text, a leading space can be a gap in the board.
    return {kind, kind == SourceKind::text ? source.value : typed};
}

Game read_source(const Source& source, Paragraph* warnings) {
    const std::string& value = source.value;
    if (source.kind == SourceKind::text) return read_game(value, warnings);
    if (source.kind == SourceKind::name) return Game(named_puzzle(value));
    if (source.kind == SourceKind::code) return Game(Puzzle{read_share_code(value)});
    if (source.kind == SourceKind::seed) return Game(generate(value, source.difficulty));
    return Game(daily_puzzle(value == "today" ? iso_date(os::today()) : value));
}

/// A daily puzzle can happen to be in the library too. Around its day, it is the daily.
Puzzle recognised(const Position& start) {
    constexpr std::chrono::days time_zones{2};
    constexpr std::chrono::days two_years{731};
    const auto today = os::today();
    if (auto daily = find_daily(start, today - time_zones, today + time_zones)) return *daily;
    if (const Puzzle* const listed = find_puzzle(start)) return *listed;
    return find_daily(start, today - two_years, today).value_or(Puzzle{start});
}

}  // namespace

Position position_of(const Source& source, Paragraph* warnings) {
    return read_source(interpreted(source), warnings).position();
}

Game game_of(const Source& source, Solver& solver, Paragraph* warnings) {
    const Source meant = interpreted(source);
    Game game = read_source(meant, warnings);
    if (meant.kind == SourceKind::code) game = Game(recognised(game.position()));
    if (game.puzzle().difficulty) return game;
    // A small puzzle takes milliseconds, if it need not wait for memory.
    Budget budget = Budget::lasting(std::chrono::seconds(2));
    budget.is_urgent = true;
    if (const auto found = grade(game.puzzle().start, solver, budget)) {
        game.set_grade(found->difficulty, found->par);
    }
    return game;
}

}  // namespace pegd
