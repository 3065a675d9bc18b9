#include "core/puzzles/library.hpp"

#include <algorithm>
#include <utility>

#include "core/board/refusal.hpp"
#include "core/embedded.hpp"
#include "core/puzzles/drawing.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/puzzles/variant.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/spelling.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

std::span<const EmbeddedFile> pack_files();

namespace {

/// A lesson is called after its topic, "anchor-2" after its shape, "purges-2" after its pack, and
/// "english-d1-d4" after its two holes. The rest have titles of their own. Nothing for a name that
/// is not ours.
std::optional<Message> built_in_title(const std::string& name) {
    if (holds_any(name, "/")) return std::nullopt;
    const Catalogue& english = Catalogue::english();
    if (name.starts_with(lesson_prefix)) {
        const auto [topic, stage] = lesson_topic_of(name);
        if (english.has("topic." + topic)) {
            return Message{"title.of." + (stage.empty() ? "lesson" : stage)}.with(
                "topic", Message{"topic." + topic});
        }
    }
    if (const auto parts = split(name, '-'); parts.size() == 3 && parts[0] == "english") {
        return Message{"title.of.problem"}
            .with("from", std::string(parts[1]))
            .with("to", std::string(parts[2]));
    }
    if (const auto dash = name.rfind('-'); dash != std::string::npos) {
        for (const char* kind : {"shape.", "pack."}) {
            const Message stem{kind + name.substr(0, dash)};
            if (!english.has(stem.id)) continue;
            return Message{"title.of.numbered"}
                .with("shape", stem)
                .with("number", name.substr(dash + 1));
        }
    }
    const Message own{"title." + name};
    return english.has(own.id) ? std::optional(own) : std::nullopt;
}

/// The comment above a built-in puzzle is "# anchor-2: difficulty 1, par 2". Some of those pars
/// took minutes to prove.
Puzzle puzzle_announced_by(std::string_view comment) {
    const auto figure_after = [&](std::string_view word) -> std::optional<int> {
        const std::size_t at = comment.find(word);
        if (at == comment.npos) return std::nullopt;
        return std::stoi(std::string(comment.substr(at + word.size())));
    };
    Puzzle puzzle;
    puzzle.name = comment.substr(2, comment.find(':') - 2);
    puzzle.difficulty = figure_after(": difficulty ");
    puzzle.par = figure_after(", par ");
    return puzzle;
}

/// "20-first-steps.peg" is the pack "first-steps". The number gives the order. Every command reads
/// these packs, so this checks nothing: a test shows that `read_pack` finds the same puzzles.
void add_built_in_pack(const EmbeddedFile& file, Library& library) {
    const std::string_view stem = file.name.substr(0, file.name.rfind('.'));
    const std::string id(stem.substr(stem.find('-') + 1));
    Pack& pack = library.packs.emplace_back(Pack{id, Message{"pack." + id}, {}});
    Puzzle puzzle;
    std::string_view solution;
    for (const std::string_view line : split(file.content, '\n')) {
        const std::string_view value = trim_ascii_space(line.substr(line.find(':') + 1));
        if (line.starts_with('#')) {
            if (value.starts_with("difficulty")) puzzle = puzzle_announced_by(line);
        } else if (line.starts_with("title:")) {
            puzzle.title = value;
        } else if (line.starts_with("grid:")) {
            if (value == "triangular") puzzle.start.lattice = Lattice::triangular;
        } else if (line.starts_with("solution:")) {
            solution = value;
        } else if (!value.empty()) {
            puzzle.start = read_drawing(value, puzzle.start.lattice);
            if (!solution.empty())
                library.shortest_wins.emplace_back(puzzle.start, std::exchange(solution, {}));
            pack.puzzles.push_back(std::exchange(puzzle, {}));
        }
    }
}

struct Listed {
    const Puzzle* puzzle;
    const Pack* pack;
};

std::vector<Listed> all_puzzles(const Library& library) {
    std::vector<Listed> all;
    for (const Pack& pack : library.packs) {
        for (const Puzzle& puzzle : pack.puzzles) all.push_back({&puzzle, &pack});
    }
    return all;
}

/// Case, spaces and hyphens do not matter: "hi q" is Hi-Q.
bool is_sold_as(std::string_view name, const Puzzle& puzzle) {
    const auto letters_of = [](std::string_view text) {
        std::string letters = ascii_lower(text);
        std::erase_if(letters, [](char each) { return each == ' ' || each == '-'; });
        return letters;
    };
    const auto names = other_names_of(puzzle);
    return names && std::ranges::any_of(Catalogue::all(), [&](const Catalogue& words) {
               const std::string list = letters_of(words.say(*names));
               return std::ranges::count(split(list, ','), letters_of(name)) > 0;
           });
}

/// For a puzzle that has no title of its own.
Message title_of_start(const Position& start) {
    const Puzzle* const board = classic_board_of(start);
    if (board == nullptr) return Message{"title.of.untitled"};
    return Message{start.goal.is_anywhere() ? "title.of.variant" : "title.of.variant-to"}
        .with("board", title_of(*board))
        .with("from", start.holes - start.pegs)
        .with("to", start.goal.diamonds());
}

}  // namespace

LessonTopic lesson_topic_of(std::string_view name) {
    name.remove_prefix(lesson_prefix.size());
    for (const std::string_view stage : {"-turned", "-mirrored", "-prompted", "-memory"}) {
        if (name.ends_with(stage)) {
            return {std::string(name.substr(0, name.size() - stage.size())),
                    std::string(stage.substr(1))};
        }
    }
    return {std::string(name), ""};
}

std::optional<Message> other_names_of(const Puzzle& puzzle) {
    const Message names{"sold-as." + puzzle.name};
    return Catalogue::english().has(names.id) ? std::optional(names) : std::nullopt;
}

void Library::report(const std::string& place, const Message& cause) {
    constexpr std::size_t most = 100;
    if (problems.size() == most) problems.emplace_back("library.more-problems");
    if (problems.size() < most)
        problems.push_back(Message{"library.problem"}.with("place", place).with("cause", cause));
}

const Library& built_in_library() {
    static const Library library = [] {
        Library read;
        for (const EmbeddedFile& file : pack_files()) add_built_in_pack(file, read);
        return read;
    }();
    return library;
}

const Puzzle* find_puzzle(std::string_view name_or_title, const Library& library) {
    const std::string wanted = ascii_lower(trim_ascii_space(name_or_title));
    const std::vector<Listed> all = all_puzzles(library);
    for (const auto [puzzle, pack] : all) {
        if (puzzle->name == wanted) return puzzle;
    }
    for (const auto [puzzle, pack] : all) {
        const Message title = title_of(*puzzle);
        for (const Catalogue& words : Catalogue::all()) {
            if (ascii_lower(words.say(title)) == wanted) return puzzle;
        }
        if (is_sold_as(wanted, *puzzle)) return puzzle;
    }
    return nullptr;
}

const Puzzle* find_puzzle(const Position& start) {
    const Puzzle* found = nullptr;
    for (const Pack& pack : built_in_library().packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            if (puzzle.start != start) continue;
            if (found == nullptr || is_lesson(*found)) found = &puzzle;
        }
    }
    return found;
}

const std::vector<const Puzzle*>& classic_boards() {
    static const std::vector<const Puzzle*> boards = [] {
        std::vector<const Puzzle*> found;
        for (const char* name : {"english", "triangle", "french", "square6", "3322", "diamond41",
                                 "wiegleb", "triangle21"})
            found.push_back(&named_puzzle(name));
        return found;
    }();
    return boards;
}

const Puzzle* classic_board_of(const Position& start) {
    if (start.pegs.size() + 1 != start.holes.size() || start.goal.is_pattern()) return nullptr;
    for (const Puzzle* const board : classic_boards()) {
        if (board->start.holes == start.holes && board->start.lattice == start.lattice)
            return board;
    }
    return nullptr;
}

std::optional<int> known_par(const Puzzle& puzzle) {
    const Puzzle* const listed = puzzle.par ? &puzzle : find_puzzle(puzzle.start);
    return listed != nullptr ? listed->par : std::nullopt;
}

std::vector<Jump> known_shortest_win(const Position& start) {
    for (const auto& [its_start, jumps] : built_in_library().shortest_wins) {
        if (its_start != start) continue;
        Game game(Puzzle{start});
        play_written(jumps, game);
        return game.line();
    }
    return {};
}

const Puzzle& named_puzzle(std::string_view name, const Library& library) {
    if (const Puzzle* const found = find_puzzle(name, library)) return *found;
    constexpr std::size_t names_to_suggest = 3;
    std::vector<std::string_view> names;
    for (const auto [puzzle, pack] : all_puzzles(library)) names.emplace_back(puzzle->name);
    std::vector<Message> near;
    for (const std::string_view each : nearest_words(name, names, names_to_suggest))
        near.push_back(Message::verbatim(std::string(each)));
    throw BadPuzzle{Message{"library.no-such-name"}.with("name", excerpt(name)).with("near", near)};
}

const Pack& pack_named(std::string_view name, const Library& library) {
    const std::string wanted = ascii_lower(name);
    for (const Pack& pack : library.packs) {
        if (pack.id == name) return pack;
    }
    for (const Pack& pack : library.packs) {
        for (const Catalogue& words : Catalogue::all()) {
            if (ascii_lower(words.say(pack.title)) == wanted) return pack;
        }
    }
    throw BadPuzzle{Message{"library.no-such-pack"}.with("name", excerpt(name))};
}

const Pack* pack_of(const Puzzle& puzzle, const Library& library) {
    for (const Pack& pack : library.packs) {
        if (std::ranges::count(pack.puzzles, puzzle.name, &Puzzle::name) > 0) return &pack;
    }
    return nullptr;
}

const Puzzle& next_puzzle(const Puzzle* after, const std::function<bool(const Puzzle&)>& wanted,
                          const Library& library) {
    std::vector<Listed> order = all_puzzles(library);
    const auto place = std::ranges::find(order, after != nullptr ? after->name : "",
                                         [](Listed each) { return each.puzzle->name; });
    const bool is_listed = place != order.end();
    const Listed last = is_listed ? *place : order.front();
    if (is_listed) std::rotate(order.begin(), place + 1, order.end());
    const Puzzle& simply_next = *order.front().puzzle;

    const auto is_near = [&](Listed each) {
        if (is_listed) return each.puzzle != last.puzzle && each.pack == last.pack;
        return after != nullptr && each.puzzle->difficulty == after->difficulty &&
               !is_lesson(*each.puzzle) && each.pack != &library.packs.front();
    };
    std::ranges::stable_sort(order, {}, [&](Listed each) {
        const Position& start = each.puzzle->start;
        const Position& before = last.puzzle->start;
        // A player's pack is played in its author's order, whatever it mixes.
        const bool is_of_kind = (start.lattice == before.lattice &&
                                 start.goal.is_pattern() == before.goal.is_pattern()) ||
                                (each.pack == last.pack && is_from_players_pack(*each.puzzle));
        return std::pair(!is_of_kind, !is_near(each));
    });
    const auto found =
        std::ranges::find_if(order, [&](Listed each) { return wanted(*each.puzzle); });
    return found != order.end() ? *found->puzzle : simply_next;
}

Message title_of(const Puzzle& puzzle) {
    if (!puzzle.date.empty()) return Message{"title.of.daily"}.with("date", puzzle.date);
    if (auto title = built_in_title(puzzle.name)) return std::move(*title);
    if (puzzle.title.empty()) return title_of_start(puzzle.start);
    // A generated puzzle is called after its shape.
    const Shape* shape = shape_of(puzzle.start);
    if (shape && Catalogue::english().say(shape->name()) == puzzle.title) return shape->name();
    return Message::verbatim(puzzle.title);
}

}  // namespace pegd
