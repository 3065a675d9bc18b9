#include "core/view/spoken.hpp"

#include "core/coach/guide.hpp"
#include "core/coach/teaching.hpp"

namespace pegd {

Message spoken_label(const Scene& scene, const Overlay& overlay, Hole hole) {
    Message label = hole_label(scene.game, hole);
    const auto add = [&](Message detail) {
        label = Message{"list.next"}.with("list", label).with("item", std::move(detail));
    };
    if (overlay.selected == hole) add(Message{"spoken.selected"});
    if (const auto landing = overlay.landings.find(hole); landing != overlay.landings.end()) {
        add(Message{"spoken.landing"});
        if (landing->second == Verdict::winnable) add(Message{"spoken.safe"});
        if (landing->second == Verdict::lost) add(Message{"spoken.unsafe"});
    }
    if (overlay.block.contains(hole)) add(Message{"spoken.block"});
    if (overlay.catalyst.contains(hole)) add(Message{"spoken.catalyst"});
    if (overlay.tried.contains(hole)) add(Message{"spoken.tried"});
    for (std::size_t i = 0; i < overlay.arrows.size(); ++i) {
        if (overlay.arrows[i].jump.to == hole) add(Message{"spoken.hint"}.with("number", i + 1));
    }
    return label;
}

Paragraph announcement(const Scene& scene) {
    const Game& game = scene.game;
    const View& view = scene.view;
    if (view.selected) {
        HoleSet landings;
        for (const Jump jump : game.position().legal_jumps_from(*view.selected)) {
            landings.insert(jump.to);
        }
        if (landings.empty()) return {prompt_for(game, view)};
        return {Message{"spoken.picked"}.with("hole", *view.selected).with("landings", landings)};
    }
    if (view.hint && view.hint->followed == 0) return view.hint->explanation();

    Paragraph news;
    if (!game.history().empty()) {
        const auto [from, over, to] = game.history().back();
        news.push_back(
            Message{"spoken.jumped"}.with("from", from).with("over", over).with("to", to));
        if (const std::string note = game.note_after(game.history()); !note.empty())
            news.push_back(describe_jump_note(game.history(), note));
    }
    news.push_back(Message{"spoken.pegs"}.with("count", game.position().pegs.size()));
    if (scene.aids.verdict && view.analysis && game.position().status() == Status::playing) {
        std::ranges::move(verdict_sentences(scene), std::back_inserter(news));
    }
    const auto hinted = view.hint ? view.hint->jumps_shown() : std::span<const Jump>();
    const auto taught = teaching_for(game, view.lead).value_or(Teaching{}).instruction;
    news.push_back(hinted.empty() ? taught.value_or(prompt_for(game, view))
                                  : Message{"coach.play"}.with("jumps", hinted));
    std::ranges::move(score_of(scene), std::back_inserter(news));
    if (view.outlook && game.history().empty()) news.push_back(*view.outlook);
    if (scene.aided && game.position().is_won()) news.push_back(*aid_sentence(scene));
    if (scene.streak() > 0)
        news.push_back(Message{"progress.streak"}.with("count", scene.streak()));
    news.insert(news.end(), scene.warnings.begin(), scene.warnings.end());
    return news;
}

}  // namespace pegd
