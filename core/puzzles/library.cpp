#include "core/puzzles/library.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/board/refusal.hpp"
#include "core/embedded.hpp"
#include "core/puzzles/drawing.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

std::span<const EmbeddedFile> pack_files();

namespace {

constexpr std::size_t names_to_suggest = 3;
/// No name is longer, so no more than this of a wrong one needs comparing.
constexpr std::size_t longest_name = 32;

constexpr std::string_view lesson_prefix = "lesson-";

/// A lesson is called after its topic, "anchor-2" after its shape, "purges-2" after its pack, and
/// "english-d1-d4" after its two holes. The rest have titles of their own. Nothing for a name that
/// is not ours.
std::optional<Message> built_in_title(const std::string& name) {
    const Catalogue& english = Catalogue::english();
    if (name.starts_with(lesson_prefix)) {
        const Message topic{"topic." + name.substr(lesson_prefix.size())};
        if (english.has(topic.id)) return Message{"title.of.lesson"}.with("topic", topic);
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

/// A line is a name, a difficulty, a par or "-", and a drawing.
Puzzle read_puzzle(std::string_view line, Lattice lattice) {
    const auto next_field = [&] {
        const std::string_view field = line.substr(0, line.find(' '));
        line = trim(line.substr(field.size()));
        return std::string(field);
    };
    Puzzle puzzle{.name = next_field()};
    puzzle.difficulty = std::stoi(next_field());
    if (const std::string par = next_field(); par != "-") puzzle.par = std::stoi(par);
    puzzle.start = read_drawing(line, lattice);
    puzzle.title = Catalogue::english().say(title_of(puzzle));
    return puzzle;
}

/// "20-first-steps.pack" is the pack "first-steps". The number gives the order. A line such as
/// "grid: triangular" holds for the puzzles after it.
Pack read_pack(const EmbeddedFile& file) {
    const std::string_view stem = file.name.substr(0, file.name.rfind('.'));
    const std::string id(stem.substr(stem.find('-') + 1));
    Pack pack{id, Message{"pack." + id}, {}};
    constexpr std::string_view grid = "grid: ";
    Lattice lattice;
    for (const std::string_view line : split(file.content, '\n')) {
        if (line.starts_with(grid)) {
            lattice = Lattice::named(trim(line.substr(grid.size()))).value_or(lattice);
        } else if (!trim(line).empty() && !line.starts_with('#')) {
            pack.puzzles.push_back(read_puzzle(line, lattice));
        }
    }
    return pack;
}

std::vector<const Puzzle*> all_puzzles() {
    std::vector<const Puzzle*> all;
    for (const Pack& pack : packs()) {
        for (const Puzzle& puzzle : pack.puzzles) all.push_back(&puzzle);
    }
    return all;
}

const Pack& pack_of(const Puzzle* listed) {
    return *std::ranges::find_if(packs(), [&](const Pack& pack) {
        return std::less_equal()(pack.puzzles.data(), listed) &&
               std::less_equal()(listed, &pack.puzzles.back());
    });
}

/// Levenshtein's.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::vector<Message> names_nearest_to(std::string_view typed) {
    std::vector<std::pair<std::size_t, std::string>> ranked;
    for (const Puzzle* puzzle : all_puzzles()) {
        const bool holds_it = puzzle->name.find(typed) != std::string::npos;
        ranked.emplace_back(holds_it ? 0 : edit_distance(typed, puzzle->name), puzzle->name);
    }
    std::ranges::sort(ranked);
    std::vector<Message> names;
    for (const auto& near : std::span(ranked).first(names_to_suggest)) {
        names.push_back(Message::verbatim(near.second));
    }
    return names;
}

}  // namespace

const std::vector<Pack>& packs() {
    static const std::vector<Pack> all = [] {
        std::vector<Pack> read;
        for (const EmbeddedFile& file : pack_files()) read.push_back(read_pack(file));
        return read;
    }();
    return all;
}

const Puzzle* find_puzzle(std::string_view name_or_title) {
    const std::string wanted = ascii_lower(trim(name_or_title));
    const std::vector<const Puzzle*> all = all_puzzles();
    const auto named = std::ranges::find(all, wanted, &Puzzle::name);
    if (named != all.end()) return *named;
    for (const Puzzle* puzzle : all) {
        const Message title = title_of(*puzzle);
        for (const Catalogue& words : Catalogue::all()) {
            if (ascii_lower(words.say(title)) == wanted) return puzzle;
        }
    }
    return nullptr;
}

const Puzzle* find_puzzle(const Position& start) {
    const Puzzle* found = nullptr;
    for (const Puzzle* puzzle : all_puzzles()) {
        const bool is_better = found == nullptr || found->name.starts_with(lesson_prefix);
        if (is_better && puzzle->start == start) found = puzzle;
    }
    return found;
}

std::optional<int> known_par(const Puzzle& puzzle) {
    const Puzzle* const listed = puzzle.par ? &puzzle : find_puzzle(puzzle.start);
    return listed != nullptr ? listed->par : std::nullopt;
}

const Puzzle& named_puzzle(std::string_view name) {
    if (const Puzzle* const found = find_puzzle(name)) return *found;
    throw BadPuzzle{
        Message{"library.no-such-name"}
            .with("name", excerpt(name))
            .with("near", names_nearest_to(ascii_lower(trim(name).substr(0, longest_name))))};
}

const Puzzle& next_puzzle(const Puzzle* after, const std::function<bool(const Puzzle&)>& wanted) {
    std::vector<const Puzzle*> order = all_puzzles();
    const auto place = std::ranges::find(order, after != nullptr ? after->name : "", &Puzzle::name);
    const Puzzle* const listed = place != order.end() ? *place : nullptr;
    const Position& last = (listed != nullptr ? listed : order.front())->start;
    if (listed != nullptr) std::rotate(order.begin(), place + 1, order.end());
    const Puzzle& simply_next = *order.front();

    const auto is_near = [&](const Puzzle* puzzle) {
        if (listed != nullptr) return puzzle != listed && &pack_of(puzzle) == &pack_of(listed);
        return after != nullptr && puzzle->difficulty == after->difficulty &&
               &pack_of(puzzle) != &packs().front();
    };
    std::ranges::stable_sort(order, {}, [&](const Puzzle* puzzle) {
        const Position& start = puzzle->start;
        const bool is_of_kind =
            start.lattice == last.lattice && start.goal.is_pattern() == last.goal.is_pattern();
        return std::pair(!is_of_kind, !is_near(puzzle));
    });
    const auto found =
        std::ranges::find_if(order, [&](const Puzzle* puzzle) { return wanted(*puzzle); });
    return found != order.end() ? **found : simply_next;
}

Message title_of(const Puzzle& puzzle) {
    if (!puzzle.date.empty()) return Message{"title.of.daily"}.with("date", puzzle.date);
    if (auto title = built_in_title(puzzle.name)) return std::move(*title);
    if (puzzle.title.empty()) return Message{"title.of.untitled"};
    // A generated puzzle is called after its shape.
    const Shape* shape = shape_of(puzzle.start);
    if (shape && Catalogue::english().say(shape->name()) == puzzle.title) return shape->name();
    return Message::verbatim(puzzle.title);
}

}  // namespace pegd
