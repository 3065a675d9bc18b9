#include "daemon/library/source.hpp"

#include "core/board/refusal.hpp"
#include "core/coach/lessons.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/text/puzzle_text.hpp"
#include "core/text/sections.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/dates.hpp"
#include "core/words/strings.hpp"
#include "daemon/library/input_file.hpp"
#include "daemon/os/paths.hpp"
#include "daemon/os/system.hpp"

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

/// A daily puzzle can happen to be in the library too. On its day it is the daily, and never
/// before.
Puzzle recognised(const Position& start) {
    constexpr std::chrono::days two_years{731};
    const auto today = os::today();
    if (auto daily = find_daily(start, today, today)) return *daily;
    if (const Puzzle* const listed = find_puzzle(start)) return *listed;
    return find_daily(start, today - two_years, today).value_or(Puzzle{start});
}

}  // namespace

Source Sources::interpreted(Source source) {
    if (source.kind != SourceKind::typed) return source;
    source.variant.take_options_from(source.value);
    const auto as = [&](SourceKind kind, std::string value) {
        return Source{.kind = kind, .value = std::move(value), .variant = source.variant};
    };
    const std::string typed(trim_ascii_space(source.value));
    const SourceKind kind = kind_by_shape(typed);
    if (kind == SourceKind::daily || kind == SourceKind::code) return as(kind, typed);
    if (find_puzzle(typed) != nullptr) return as(SourceKind::name, typed);
    const auto file = file_meant_by(typed, source.folder);
    std::error_code ignored;
    const bool is_settled = file ? fs::exists(*file, ignored) : is_puzzle_text(source.value);
    if (!is_settled && find_puzzle(typed, library_.current()) != nullptr)
        return as(SourceKind::name, typed);
    if (file) return as(SourceKind::text, read_input(file->string(), text::max_file_bytes));
    // In puzzle text, a leading space can be a gap in the board.
    return as(kind, kind == SourceKind::text ? source.value : typed);
}

Sources::Order Sources::order_for(const Source& source, bool wants_par) {
    using namespace std::chrono_literals;
    Requirements wanted{
        .pegs = source.pegs, .difficulty = source.difficulty, .unique = source.unique};
    if (source.board) wanted.board = board_named(*source.board);
    return [seed = source.value, wanted, wants_par](Solver& solver, Budget budget) {
        budget.deadline = Budget::Clock::now() + 3s;
        Puzzle puzzle = generate_custom(seed, wanted, solver, budget);
        budget.deadline = Budget::Clock::now() + 1s;
        if (wants_par && !puzzle.par) puzzle.par = par_of(puzzle.start, solver, budget);
        return puzzle;
    };
}

Position Sources::position_of(const Source& source, Paragraph* warnings) {
    const Source meant = interpreted(source);
    return varied(read(meant, warnings), meant.variant).position();
}

Game Sources::game_of(const Source& source, Paragraph* warnings) {
    const Source meant = interpreted(source);
    Game game = read(meant, warnings);
    if (meant.kind == SourceKind::code) game = Game(recognised(game.position()));
    return graded(varied(std::move(game), meant.variant));
}

OpenGame& Sources::resume(Games& games, const Source& source, Paragraph& warnings) {
    const Source meant = interpreted(source);
    Game game = game_of(meant, &warnings);
    return meant.kind == SourceKind::code && !meant.variant.changes_anything()
               ? games.resume_by_code(std::move(game))
               : games.resume(std::move(game));
}

void Sources::remember_file(std::string_view text) {
    played_file_.puzzles.clear();
    for (PackFile::Entry& entry : read_pack(text).entries)
        played_file_.puzzles.push_back(std::move(entry.puzzle));
}

const Pack* Sources::pack_with(const Puzzle& puzzle) {
    if (!puzzle.name.empty())
        return pack_of(puzzle,
                       is_from_players_pack(puzzle) ? library_.current() : built_in_library());
    return place_in_file(puzzle) != played_file_.puzzles.end() ? &played_file_ : nullptr;
}

std::vector<Puzzle>::const_iterator Sources::place_in_file(const Puzzle& puzzle) const {
    return std::ranges::find_if(played_file_.puzzles, [&](const Puzzle& each) {
        return puzzle.name.empty() && each.start == puzzle.start && each.title == puzzle.title;
    });
}

Game Sources::next_unsolved(const Puzzle* after) {
    const Lesson* const lesson = after != nullptr ? lesson_for(*after) : nullptr;
    if (lesson != nullptr && !lesson->leads_to.empty()) return Game(named_puzzle(lesson->leads_to));
    const Achievements& won = wins_.at_hand();
    const std::vector<Puzzle>& file = played_file_.puzzles;
    if (const auto here = after != nullptr ? place_in_file(*after) : file.end();
        here != file.end()) {
        for (std::size_t step = 1; step < file.size(); ++step) {
            const Puzzle& next = file[(here - file.begin() + step) % file.size()];
            if (won.best_for(next) == nullptr) return graded(Game(next));
        }
    }
    const auto is_open = [&](const Puzzle& puzzle) {
        return won.best_for(puzzle) == nullptr && !library_.is_lost(puzzle);
    };
    if (after == nullptr || !is_from_players_pack(*after)) {
        const Puzzle& ours = next_puzzle(after, is_open);
        if (is_open(ours)) return Game(ours);
    }
    return graded(Game(next_puzzle(after, is_open, library_.current())));
}

Game Sources::read(const Source& source, Paragraph* warnings) {
    const std::string& value = source.value;
    if (source.kind == SourceKind::text) return read_game(value, warnings);
    if (source.kind == SourceKind::name) return Game(named(value));
    if (source.kind == SourceKind::code) return Game(Puzzle{read_share_code(value)});
    if (source.kind == SourceKind::seed)
        return Game(source.made ? *source.made : generate(value, source.difficulty.value()));
    return Game(daily_puzzle(value == "today" ? iso_date(os::today()) : value));
}

const Puzzle& Sources::named(std::string_view name) {
    const Puzzle* const ours = find_puzzle(name);
    return ours != nullptr ? *ours : named_puzzle(name, library_.current());
}

/// A name is a shape's, such as "anchor", or a puzzle's.
Puzzle Sources::board_named(const std::string& name_or_text) {
    const Catalogue& english = Catalogue::english();
    const auto shape = std::ranges::find(shapes(), trim_ascii_space(name_or_text), &Shape::id);
    if (shape != shapes().end()) return {{shape->boards.front()}, english.say(shape->name())};
    const bool is_name = kind_by_shape(name_or_text) == SourceKind::name ||
                         find_puzzle(name_or_text, library_.current()) != nullptr;
    Puzzle board = is_name ? named(name_or_text) : Puzzle{read_board(name_or_text)};
    if (const Shape* const known = shape_of(board.start)) board.title = english.say(known->name());
    if (board.title.empty()) board.title = english.say(Message{"title.of.generated"});
    return board;
}

/// A small puzzle takes milliseconds.
Game Sources::graded(Game game) {
    if (game.puzzle().difficulty) return game;
    Budget budget = Budget::lasting(std::chrono::seconds(2));
    budget.is_urgent = true;  // The main thread must not wait for memory.
    if (const auto found = grade(game.puzzle().start, solver_, budget))
        game.set_grade(found->difficulty, found->par);
    return game;
}

}  // namespace pegd
