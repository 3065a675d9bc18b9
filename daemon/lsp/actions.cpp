#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text/edits.hpp"
#include "daemon/lsp/features.hpp"

namespace pegd::lsp {
namespace {

using rpc::Json;
using text::Document;

/// Editors list quick fixes first, and the game is what most people come for.
constexpr std::string_view playing = "quickfix";
constexpr std::string_view writing = "refactor.rewrite";

const char* end_of(std::string_view part) {
    return part.data() + part.size();
}

/// Also true for a cursor just after `part`, which is where typing it leaves the cursor.
bool touches(std::string_view selection, std::string_view part) {
    return selection.data() <= end_of(part) && part.data() <= end_of(selection);
}

/// The holes within the selection or under the cursor, or else the one just before it.
HoleSet holes_in(const Document& document, std::string_view selection) {
    HoleSet within;
    HoleSet before;
    const char* const end = std::max(end_of(selection), selection.data() + 1, std::less{});
    for (const auto& [hole, cell] : document.cells) {
        if (selection.data() < end_of(cell) && cell.data() < end) within.insert(hole);
        if (selection.data() == end_of(cell)) before.insert(hole);
    }
    return within.empty() ? before : within;
}

bool is_on_jumps_header(const Document& document, std::string_view selection) {
    return std::ranges::any_of(document.headers, [&](const text::Header& header) {
        return header.kind == text::Header::Kind::jumps &&
               touches(selection, {header.key.data(), end_of(header.value)});
    });
}

Json text_edits(const Snapshot& snapshot, const text::Edits& edits) {
    Json list = Json::array();
    for (const auto& [old_text, new_text] : edits) {
        list.push_back({{"range", snapshot.map.range_of(old_text)}, {"newText", new_text}});
    }
    return list;
}

class Menu {
public:
    Menu(const Snapshot& snapshot, const ActionQuery& query, const Catalogue& words)
        : snapshot_(snapshot), query_(query), words_(words) {}

    /// Kinds nest: "refactor" asks for "refactor.rewrite" too.
    bool wants(std::string_view kind) const {
        return query_.only.empty() ||
               std::ranges::any_of(query_.only, [&](const std::string& only) {
                   return only.empty() || kind == only || kind.starts_with(only + '.');
               });
    }

    void add_edit(std::string_view kind, const Message& title, const text::Edits& edits) {
        if (edits.empty()) return;
        const std::string label = words_.say(title);
        const Json edit = workspace_edit(edits);
        if (query_.support.literals) {
            actions.push_back({{"title", label}, {"kind", kind}, {"edit", edit}});
        } else if (query_.support.apply_edit) {
            actions.push_back({{"title", label},
                               {"command", edit_command},
                               {"arguments", {query_.uri, snapshot_.version, edit}}});
        }
    }

    void add_command(std::string_view kind, const Message& title, const char* name) {
        const std::string label = words_.say(title);
        Json command{{"title", label}, {"command", name}, {"arguments", {query_.uri}}};
        if (snapshot_.entries.size() > 1) command["arguments"].push_back(query_.range.start.line);
        actions.push_back(query_.support.literals
                              ? Json{{"title", label}, {"kind", kind}, {"command", command}}
                              : command);
    }

    Json actions = Json::array();

private:
    Json workspace_edit(const text::Edits& edits) const {
        const Json list = text_edits(snapshot_, edits);
        if (!query_.support.versioned_edits)
            return {{"changes", Json::object({{query_.uri, list}})}};
        const Json file{{"uri", query_.uri}, {"version", snapshot_.version}};
        return {{"documentChanges", Json::array({{{"textDocument", file}, {"edits", list}}})}};
    }

    const Snapshot& snapshot_;
    const ActionQuery& query_;
    const Catalogue& words_;
};

void offer_play(Menu& menu, const Document& document, const HoleSet& movers) {
    const Position& position = document.game.position();
    for (const Jump jump : position.legal_jumps()) {
        if (!movers.contains(jump.from)) continue;
        menu.add_edit(playing, Message{"lsp.jump"}.with("jump", jump),
                      text::play_jump(document, jump));
    }
    if (!position.is_won()) menu.add_command(playing, Message{"lsp.hint"}, hint_command);
}

void offer_changes(Menu& menu, const Document& document, Hole hole) {
    const Position& start = document.game.puzzle().start;
    if (const auto edits = text::toggle_peg(document, hole)) {
        Message title{start.pegs.contains(hole) ? "lsp.remove-peg" : "lsp.add-peg"};
        menu.add_edit(writing, std::move(title).with("hole", hole), *edits);
    }
    const bool has_diamond = start.goal.has_diamond(hole);
    if (start.goal.is_pattern()) {
        if (const auto edits = text::toggle_diamond(document, hole)) {
            Message title{has_diamond ? "lsp.remove-diamond" : "lsp.add-diamond"};
            menu.add_edit(writing, std::move(title).with("hole", hole), *edits);
        }
    } else if (!has_diamond) {
        menu.add_edit(writing, Message{"lsp.move-diamond"}.with("hole", hole),
                      text::move_diamond(document, hole));
    }
    // LSP cannot ask for text, so the note starts as a mark, and its author types on after that.
    if (!document.notes.contains(hole)) {
        menu.add_edit(writing, Message{"lsp.add-note"}.with("hole", hole),
                      text::add_note(document, hole, Note{"!"}));
    }
}

}  // namespace

Json formatting(const Snapshot& snapshot) {
    text::Edits edits;
    for (const Snapshot::Entry& entry : snapshot.entries) {
        if (entry.document())
            std::ranges::move(text::format(*entry.document()), std::back_inserter(edits));
    }
    return text_edits(snapshot, edits);
}

Json action_kinds() {
    return {playing, writing};
}

Json code_actions(const Subject& subject, const ActionQuery& query, const Catalogue& words) {
    const auto& [snapshot, document, verdict] = subject;
    const std::string_view selection = snapshot.map.part_at(query.range);
    const HoleSet holes = holes_in(document, selection);

    Menu menu(snapshot, query, words);
    if (menu.wants(playing)) {
        if (document.may_lack_grid()) {
            menu.add_edit(playing, Message{"lsp.make-triangular"},
                          text::add_grid(document, Lattice::triangular));
        }
        for (const Hole hole : verdict ? verdict->working_diamonds : HoleSet{}) {
            menu.add_edit(playing, Message{"lsp.mend-diamond"}.with("hole", hole),
                          text::move_diamond(document, hole));
        }
        const bool any_peg = is_on_jumps_header(document, selection);
        offer_play(menu, document, any_peg ? document.game.position().pegs : holes);
        if (verdict && verdict->has_second_solution)
            menu.add_command(playing, Message{"lsp.second-solution"}, second_solution_command);
    }
    if (menu.wants(writing)) {
        if (holes.size() == 1) offer_changes(menu, document, holes.front());
        if (!document.game.history().empty() && !document.game.has_branched() &&
            document.game.jump_notes().empty()) {
            menu.add_edit(writing, Message{"lsp.draw-jumps"}, text::draw_jumps(document));
        }
    }
    return std::move(menu.actions);
}

}  // namespace pegd::lsp
