#include "core/view/spoken.hpp"

#include "core/coach/guide.hpp"

namespace pegd {

Message spoken_label(const Scene& scene, Hole hole) {
    Message label = hole_label(scene.game, hole);
    const auto add = [&](Message detail) {
        label = Message{"list.next"}.with("list", label).with("item", std::move(detail));
    };
    const Overlay overlay = overlay_for(scene);
    if (overlay.selected == hole) add(Message{"spoken.selected"});
    if (const auto landing = overlay.landings.find(hole); landing != overlay.landings.end()) {
        add(Message{"spoken.landing"});
        if (landing->second == Verdict::winnable) add(Message{"spoken.safe"});
        if (landing->second == Verdict::lost) add(Message{"spoken.unsafe"});
    }
    if (const auto tag = overlay.tags.find(hole); tag != overlay.tags.end()) {
        add(Message{tag->second == block_tag ? "spoken.block" : "spoken.catalyst"});
    }
    if (overlay.tried.contains(hole)) add(Message{"spoken.tried"});
    for (const auto& [landing, number] : overlay.numbers) {
        if (landing == hole) add(Message{"spoken.hint"}.with("number", number));
    }
    return label;
}

Paragraph announcement(const Scene& scene) {
    const auto& [game, view, aids, warnings, aided, daily_win] = scene;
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
    }
    news.push_back(Message{"spoken.pegs"}.with("count", game.position().pegs.size()));
    if (aids.verdict && view.analysis && game.position().status() == Status::playing) {
        news.push_back(verdict_sentence(view.analysis->verdict));
    }
    news.push_back(prompt_for(game, view));
    if (aided && game.position().is_won()) news.push_back(*aid_sentence(scene));
    if (scene.streak() > 0)
        news.push_back(Message{"progress.streak"}.with("count", scene.streak()));
    news.insert(news.end(), warnings.begin(), warnings.end());
    return news;
}

}  // namespace pegd
