#include "core/view/game_words.hpp"

#include "core/coach/teaching.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

Line paragraph(std::string_view role, Line line) {
    return in_part(std::move(line), new_part(Part::Kind::paragraph, role));
}

Line prompt_line(const Scene& scene, const Typesetter& setter) {
    const Status status = scene.game.position().status();
    const Style style = status == Status::won     ? Style::won
                        : status == Status::stuck ? Style::lost
                                                  : Style::prompt;
    return {setter.say(prompt_for(scene.game, scene.view), style)};
}

Line verdict_line(const Scene& scene, const Typesetter& setter) {
    const View& view = scene.view;
    if (!view.analysis) return {setter.say(Message{"pane.verdict-pending"}, Style::muted)};
    const Verdict verdict = view.analysis->verdict;
    const Style style = verdict == Verdict::winnable ? Style::safe
                        : verdict == Verdict::lost   ? Style::unsafe
                                                     : Style::muted;
    return {setter.say(verdict_sentences(scene), style)};
}

Lines legend_of(const Purge& purge, const Typesetter& setter) {
    const PartPointer legend = new_part(Part::Kind::list, "legend");
    const auto entry = [&](const char* sign, Style style, const Message& meaning) {
        return in_part({{std::string(sign) + sign, style}, {" "}, setter.say(meaning)}, legend);
    };
    Lines lines{entry(setter.glyphs().block, Style::block,
                      Message{"pane.block"}.with("purge", purge.name()))};
    if (!purge.catalyst.empty())
        lines.push_back(entry(setter.glyphs().catalyst, Style::catalyst, Message{"pane.catalyst"}));
    return lines;
}

/// The hint's first sentence becomes the instruction, so that it is said only once.
void add_hint(const ShownHint& shown, const Typesetter& setter, GameWords& words) {
    Paragraph reason = shown.followed == 0 ? shown.explanation() : Paragraph{};
    if (const auto jumps = shown.jumps_shown(); !jumps.empty()) {
        words.instruction = setter.say_with_jump(Message{"coach.play"}.with("jumps", jumps),
                                                 jumps.front(), Style::prompt);
        if (!reason.empty()) reason.erase(reason.begin());
    } else if (!reason.empty() && shown.gentle && !shown.hint.line.empty()) {
        words.instruction = {setter.say(std::exchange(reason, {}), Style::prompt)};
    }
    // The shading shows the purge's holes, so no sentence need list them.
    if (const Purge* const purge = shown.purge()) {
        words.coach = legend_of(*purge, setter);
    } else if (!reason.empty()) {
        words.coach = {paragraph("coach", {setter.say(reason)})};
    }
}

void add_lesson(const Teaching& teaching, const Scene& scene, const Typesetter& setter,
                GameWords& words) {
    if (teaching.undo > 0) {
        const Message way_back =
            Message{"pane.way-back"}
                .with("count", teaching.undo)
                .with("way", way_to(teaching.undo == 1 ? "undo" : "rewind", scene.keys));
        words.instruction = {setter.say(Paragraph{*teaching.instruction, way_back}, Style::lost)};
    } else if (teaching.jump) {
        words.instruction =
            setter.say_with_jump(*teaching.instruction, *teaching.jump, Style::prompt);
    } else if (teaching.instruction) {
        words.instruction = {setter.say(*teaching.instruction, Style::prompt)};
    }
    if (teaching.purge) words.coach = legend_of(*teaching.purge, setter);
    words.lesson = {paragraph("coach", {setter.say(teaching.text)})};
}

}  // namespace

GameWords::GameWords(const Scene& scene, const Overlay& overlay, const Typesetter& setter)
    : instruction(prompt_line(scene, setter)) {
    const Game& game = scene.game;
    const auto detail = [&](const Message& words, std::string_view role = "detail") {
        return paragraph(role, {setter.say(words, Style::muted)});
    };
    if (scene.view.hint) add_hint(*scene.view.hint, setter, *this);
    // A hint may take another way than the lesson does, so only one of them speaks at a time.
    if (!scene.view.hint || game.position().is_won()) {
        if (const auto teaching = teaching_for(game, scene.view.lead))
            add_lesson(*teaching, scene, setter, *this);
    }
    // A peg that cannot jump shows no dots, and only the words can say why.
    if (overlay.selected && overlay.landings.empty()) instruction = prompt_line(scene, setter);
    instruction = paragraph("instruction", std::move(instruction));

    if (scene.streak() > 0) {
        const Message streak = Message{"progress.streak"}.with("count", scene.streak());
        alerts.push_back(paragraph("coach", {setter.say(streak, Style::won)}));
    }
    if (const Paragraph score = score_of(scene); !score.empty())
        alerts.push_back(paragraph("coach", {setter.say(score)}));
    if (scene.view.outlook) alerts.push_back(paragraph("coach", {setter.say(*scene.view.outlook)}));
    for (const Message& warning : scene.warnings)
        alerts.push_back(paragraph("warning", {setter.say(warning, Style::warning)}));
    if (scene.aids.verdict && game.position().status() == Status::playing)
        alerts.push_back(paragraph("verdict", verdict_line(scene, setter)));

    if (!game.history().empty()) {
        last_jump = detail(Message{"pane.last-jump"}.with("jump", game.history().back()));
    } else if (const std::string& author = game.puzzle().credits.author; !author.empty()) {
        last_jump = detail(Message{"pane.author"}.with("author", excerpt(author)));
    }
    if (const auto& place = scene.place) {
        const Lesson* const taught = lesson_for(game.puzzle());
        const bool is_in_course = taught != nullptr && taught->of > 1;
        pack = detail(Message{is_in_course ? "pane.lesson" : "pane.place"}
                          .with("pack", place->pack)
                          .with("number", is_in_course ? taught->number : place->number)
                          .with("total", is_in_course ? taught->of : place->total),
                      "pack");
    }
    if (const auto aid = aid_sentence(scene)) details.push_back(detail(*aid));
    if (const std::vector<Jump> tried = tried_jumps(scene); !tried.empty())
        details.push_back(detail(Message{"pane.tried"}.with("jumps", tried)));

    if (const std::string note = game.note_after(game.history()); !note.empty()) {
        remarks.push_back(paragraph("note", {{game.history().back().name(), Style::label},
                                             {"  " + sanitize_for_display(note)}}));
    }
    if (const std::string& description = game.puzzle().credits.description; !description.empty())
        remarks.push_back(paragraph("description", {{sanitize_for_display(description)}}));
}

}  // namespace pegd
