#include "core/view/variations_page.hpp"

#include <algorithm>

#include "core/game/variation_tree.hpp"
#include "core/view/page.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

constexpr std::size_t most_lines_unfolded = 30;
/// Deeper than this, the last and largest fork goes on under its parent, to leave room for jumps.
constexpr int deepest_indent = 5;
constexpr int widest_jump_note = 60;

class TreeDrawing {
public:
    TreeDrawing(const Game& game, std::optional<int> focus, const Typesetter& setter)
        : game_(game),
          focus_(focus),
          setter_(setter),
          page_(Message{"action.variations"}, setter) {}

    Lines draw() && {
        const Variations& variations = game_.variations();
        if (variations.all.empty()) {
            page_.add({setter_.say(Message{"told.no-jumps"})});
            return std::move(page_).lines();
        }
        if (variations.all.size() <= most_lines_unfolded) focus_.reset();
        Line help{setter_.say(Message{"variation.help"}, Style::muted)};
        if (focus_) {
            help.push_back({" "});
            help.push_back(
                link_to(RunAction{"variations", "all"}, Message{"variation.unfold"}, setter_));
        }
        page_.add(help);
        page_.add_gap();
        add(tree_of(variations), "", "", 0);
        return std::move(page_).lines();
    }

private:
    /// The line that a link into the branch goes to: the current one, if that is in it.
    const Variation& line_of(const Branch& branch) const {
        const auto current =
            std::ranges::find(branch.lines, game_.variations().current, &Variation::id);
        return current != branch.lines.end() ? **current : *branch.lines.front();
    }

    /// A link to the place after so many jumps of a line. Brackets show that the game is there.
    Run place(const Variation& line, std::size_t played, const std::string& name) const {
        const bool is_here =
            line.id == game_.variations().current && played == game_.history().size();
        return {.text = is_here ? '[' + name + ']' : name,
                .style = is_here ? Style::selected : Style::plain,
                .link = RunAction{"goToVariation",
                                  std::to_string(line.id) + ' ' + std::to_string(played)}};
    }

    Line jumps_of(const Branch& branch, bool is_root) const {
        const Variation& line = line_of(branch);
        Line row;
        const auto add_word = [&](const Line& word) {
            if (!row.empty()) row.push_back({" "});
            row.insert(row.end(), word.begin(), word.end());
        };
        if (is_root) add_word({place(line, 0, setter_.say(Message{"variation.start"}).text)});
        if (branch.first < branch.end)
            add_word({{std::to_string(branch.first + 1) + '.', Style::muted}});
        for (std::size_t played = branch.first + 1; played <= branch.end; ++played) {
            add_word({place(line, played, line.jumps[played - 1].name())});
            const std::string note = game_.note_after(std::span(line.jumps).first(played));
            if (note.empty()) continue;
            Line words = setter_.shortened({{'(' + sanitize_for_display(note), Style::muted}},
                                           widest_jump_note);
            words.push_back({")", Style::muted});
            add_word(words);
        }
        return row;
    }

    Run ending(const Variation& line, const Message& words) const {
        const Status status = line.end_from(game_.puzzle().start).status();
        return setter_.say(words, status == Status::won     ? Style::won
                                  : status == Status::stuck ? Style::lost
                                                            : Style::muted);
    }

    Lines end_of(const Variation& line) const {
        const auto link = [&](const char* action, const Message& label) {
            return Line{link_to(RunAction{action, std::to_string(line.id)}, label, setter_)};
        };
        Lines parts{{ending(line, ending_of(line, game_.puzzle().start))},
                    link("goToVariation", title_of(line))};
        // Any line can be named or dropped once it is the current one, and a long page stays calm.
        if (line.id == game_.variations().current ||
            game_.variations().all.size() <= most_lines_unfolded) {
            parts.push_back(link("nameVariation", Message{"variation.name"}));
            parts.push_back(link("dropVariation", Message{"variation.drop"}));
        }
        return parts;
    }

    /// It names the line that gets furthest, and unfolds towards that.
    Lines folded(const Branch& branch) const {
        const Variation& best =
            **std::ranges::max_element(branch.lines, {}, [&](const Variation* line) {
                const bool wins = line->wins_from(game_.puzzle().start);
                return std::tuple(wins, line->jumps.size(), -count_moves(line->jumps));
            });
        const Message count = Message{"list.variations"}.with("count", branch.lines.size());
        const Message words =
            Message{"variation.best"}.with("ending", ending_of(best, game_.puzzle().start));
        return {{link_to(RunAction{"variations", std::to_string(best.id)}, count, setter_)},
                {ending(best, words)}};
    }

    void add(const Branch& branch, const std::string& guide, const std::string& under, int depth) {
        const auto& [to_fork, to_last, past] = setter_.glyphs().tree;
        const bool is_folded = focus_ && !branch.forks.empty() &&
                               std::ranges::count(branch.lines, *focus_, &Variation::id) == 0;
        const bool shows_forks = !is_folded && !branch.forks.empty();
        Lines parts{jumps_of(branch, depth == 0)};
        if (!shows_forks) append(parts, is_folded ? folded(branch) : end_of(*branch.lines.front()));
        page_.add_branch(guide, under, setter_.joined(parts));
        if (!shows_forks) return;
        for (const Branch& fork : branch.forks) {
            if (&fork != &branch.forks.back()) {
                add(fork, under + to_fork, under + past, depth + 1);
            } else if (depth < deepest_indent) {
                add(fork, under + to_last, under + std::string(setter_.width_of(Line{{past}}), ' '),
                    depth + 1);
            } else {
                add(fork, under, under, depth);
            }
        }
    }

    const Game& game_;
    std::optional<int> focus_;
    const Typesetter& setter_;
    Page page_;
};

}  // namespace

Message title_of(const Variation& variation) {
    Message title = Message{"variation.title"}.with("number", variation.id);
    if (variation.name.empty()) return title;
    return Message{"list.next"}.with("list", std::move(title)).with("item", variation.name);
}

Message ending_of(const Variation& variation, const Position& start) {
    const Position end = variation.end_from(start);
    if (end.is_won()) return Message{"variation.won"}.with("count", count_moves(variation.jumps));
    return Message{end.status() == Status::stuck ? "list.stuck" : "variation.open"}.with(
        "pegs", Message{"pane.pegs"}.with("count", end.pegs.size()));
}

Lines draw_variations(const Game& game, std::optional<int> focus, const Typesetter& setter) {
    return TreeDrawing(game, focus, setter).draw();
}

}  // namespace pegd
