#include "daemon/lsp/features.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/coach/guide.hpp"

namespace pegd::lsp {
namespace {

using rpc::Json;
using text::Document;

/// Where to say something about the whole puzzle without underlining the whole board.
std::string_view anchor_of(const Document& document) {
    if (!document.title.empty()) return document.title;
    const Position& position = document.game.position();
    return document.cells.at(
        (position.goal.is_anywhere() ? position.holes : position.goal.diamonds()).front());
}

/// Types that every editor's themes already have a colour for.
enum class Token : std::uint8_t { comment, key, value, peg, empty, diamond, peg_on_diamond };
constexpr std::array token_types{"comment",  "keyword", "string",  "number",
                                 "operator", "type",    "function"};

Token token_for(const Position& position, Hole hole) {
    const bool has_peg = position.pegs.contains(hole);
    if (position.goal.has_diamond(hole)) return has_peg ? Token::peg_on_diamond : Token::diamond;
    return has_peg ? Token::peg : Token::empty;
}

using Tokens = std::vector<std::pair<std::string_view, Token>>;

void add_tokens_of(const Document& document, Tokens& tokens) {
    for (const std::string_view remark : document.remarks)
        tokens.emplace_back(remark, Token::comment);
    for (const text::Header& header : document.headers) {
        tokens.emplace_back(header.key, Token::key);
        tokens.emplace_back(header.value, Token::value);
    }
    if (!document.header(text::Header::Kind::title))
        tokens.emplace_back(document.title, Token::value);
    for (const auto& [hole, cell] : document.cells) {
        tokens.emplace_back(cell, token_for(document.game.puzzle().start, hole));
    }
}

/// In the order of the text.
Tokens tokens_in(std::span<const Snapshot::Entry> entries) {
    Tokens tokens;
    for (const Snapshot::Entry& entry : entries) {
        if (entry.document()) add_tokens_of(*entry.document(), tokens);
    }
    std::erase_if(tokens, [](const auto& token) { return token.first.empty(); });
    std::ranges::sort(tokens, {}, [](const auto& token) { return token.first.data(); });
    return tokens;
}

Paragraph all_words_of(const Finding& finding) {
    Paragraph all = finding.words;
    all.insert(all.end(), finding.endings.begin(), finding.endings.end());
    return all;
}

std::string describe(const Game& game, Hole hole, const Catalogue& words) {
    const Message label = hole_label(game, hole);
    // The text shows the start, which may be otherwise.
    std::string text =
        words.say(game.history().empty() ? label : Message{"lsp.after-jumps"}.with("label", label));
    const auto note = game.notes().find(hole);
    if (note != game.notes().end() && !note->second.text.empty()) {
        text += '\n' + sanitize_for_display(note->second.text);
    }
    std::vector<Jump> jumps = game.position().legal_jumps();
    std::erase_if(jumps, [&](Jump jump) { return jump.from != hole && jump.to != hole; });
    const Message line = Message{"lsp.jumps"}.with("count", std::ssize(jumps)).with("jumps", jumps);
    return text + '\n' + words.say(jumps.empty() ? Message{"lsp.no-jumps"} : line);
}

/// The notes on the run of jumps that is under the pointer, and that run.
std::pair<std::string, std::string_view> jump_notes_under(
    const Document& document, const std::function<bool(std::string_view)>& is_under,
    const Catalogue& words) {
    using Kind = text::Header::Kind;
    std::pair<std::string, std::string_view> found;
    const auto play = [&](std::string_view jumps, std::vector<Jump>& line) {
        for (const auto& [from, to, run] :
             text::jumps_written_in(jumps, document.game.position())) {
            line.push_back(Jump::between(from, to));
            if (!is_under(run) || !document.game.jump_notes().contains(line)) continue;
            const Message note = describe_jump_note(line, document.game.note_after(line));
            found = {found.first + (found.first.empty() ? "" : "\n") +
                         sanitize_for_display(words.say(note)),
                     run};
        }
    };
    std::vector<Jump> own_line;
    for (const Kind wanted : {Kind::jumps, Kind::undone, Kind::variation}) {
        for (const auto& [kind, key, value] : document.headers) {
            std::vector<Jump> other_line;
            if (kind == wanted)
                play(text::LabelledJumps(value).jumps,
                     kind == Kind::variation ? other_line : own_line);
        }
    }
    return found;
}

}  // namespace

Json diagnostics(const Snapshot& snapshot, const Analyses& analyses, const Catalogue& words) {
    Json list = Json::array();
    const auto add = [&](const Finding& finding, std::string_view part) {
        list.push_back({{"range", snapshot.map.range_of(part)},
                        {"severity", finding.severity},
                        {"code", finding.code},
                        {"source", "pegd"},
                        {"message", words.say(all_words_of(finding))}});
    };
    for (std::size_t index = 0; index < snapshot.entries.size(); ++index) {
        const Snapshot::Entry& entry = snapshot.entries[index];
        const std::vector<Finding> findings = analyses.findings_at(index);
        if (entry.is_clean && findings.empty()) continue;
        const auto& document = entry.document();
        if (const auto& fault = entry.fault()) {
            add({Severity::error, fault->limit ? "past-limit" : "bad-puzzle", {fault->message()}},
                fault->where.value_or(entry.text.substr(0, 0)));
        }
        if (!document) continue;
        for (const auto& [message, where, code] : document->warnings)
            add({std::string_view(code) == "reading" ? Severity::information : Severity::warning,
                 code,
                 {message}},
                where);
        for (const Finding& finding : findings)
            add(finding, finding.hole ? document->cells.at(*finding.hole) : anchor_of(*document));
    }
    return list;
}

Json hover(const Subject& subject, Place place, const Catalogue& words) {
    const auto& [snapshot, document, verdict] = subject;
    const char* const at = snapshot.map.part_at({place, place}).data();
    const auto is_under = [at](std::string_view part) {
        return !part.empty() && at >= part.data() && at < part.data() + part.size();
    };
    // Plain text, so that nothing in a note can become a link or a picture.
    const auto shown = [&map = snapshot.map](const std::string& text, std::string_view part) {
        return Json{{"contents", {{"kind", "plaintext"}, {"value", text}}},
                    {"range", map.range_of(part)}};
    };
    if (is_under(document.title)) {
        std::string about = text::read_credits(document.headers, {}).credits.description;
        if (verdict) about += (about.empty() ? "" : "\n\n") + words.say(all_words_of(*verdict));
        if (!about.empty()) return shown(about, document.title);
    }
    if (const auto [notes, run] = jump_notes_under(document, is_under, words); !notes.empty())
        return shown(notes, run);
    for (const auto& [hole, cell] : document.cells) {
        if (!is_under(cell)) continue;
        const std::string endings = verdict ? words.say(verdict->endings) : "";
        return shown(
            describe(document.game, hole, words) + (endings.empty() ? "" : "\n\n" + endings), cell);
    }
    return nullptr;
}

Json outline(const Snapshot& snapshot, const Catalogue& words) {
    constexpr int lsp_object = 19;
    Json list = Json::array();
    for (const Snapshot::Entry& entry : snapshot.entries) {
        const std::string_view whole = entry.text;
        const std::string_view title = entry.title;
        const auto& position = entry.position;
        if (!position && title.empty()) continue;
        const std::string name = sanitize_for_display(title);
        Json& symbol = list.emplace_back();
        symbol["name"] = is_white_space(name) ? words.say(Message{"title.of.untitled"}) : name;
        symbol["kind"] = lsp_object;
        symbol["range"] = snapshot.map.range_of(whole);
        symbol["selectionRange"] = snapshot.map.range_of(title.empty() ? whole : title);
        if (position)
            symbol["detail"] = words.say(Message{"pane.pegs"}.with("count", position->pegs.size()));
    }
    return list;
}

Json token_legend() {
    return {{"tokenTypes", token_types}, {"tokenModifiers", Json::array()}};
}

Json semantic_tokens(const Snapshot& snapshot, std::size_t first, std::size_t end_entry) {
    std::vector<int> data;
    Place previous;
    for (const auto& [part, token] :
         tokens_in(std::span(snapshot.entries).first(end_entry).subspan(first))) {
        const auto [start, end] = snapshot.map.range_of(part);
        // A run of jumps may go on in the next line, and a token may not.
        if (end.line != start.line) continue;
        const int from = start.line == previous.line ? previous.character : 0;
        const int modifiers = 0;
        data.insert(data.end(),
                    {start.line - previous.line, start.character - from,
                     end.character - start.character, static_cast<int>(token), modifiers});
        previous = start;
    }
    return {{"data", data}};
}

}  // namespace pegd::lsp
