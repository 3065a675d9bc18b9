#include "daemon/view/screen.hpp"

#include <algorithm>

#include "core/view/game_pane.hpp"
#include "daemon/view/resume_token.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {

void Screen::open(Viewport viewport) {
    viewport_ = std::move(viewport);
    is_open_ = is_stale_ = true;
}

void Screen::report_done(const rpc::Json& token) {
    done_ = std::make_shared<const rpc::Json>(token);
    invalidate();
}

void Screen::flush(const OpenGame& current) {
    if (!is_open_ || client_.connection.is_congested()) return;
    const Hole cursor = views_.cursor(current);
    const std::int64_t standings = wins_.standings();
    if (!is_stale_ && drawn_cursor_ == cursor && drawn_standings_ == standings) return;
    drawn_standings_ = standings;
    is_stale_ = false;
    drawn_cursor_ = cursor;

    const wire::Layout& layout = viewport_.layout;
    const Scene scene = scene_of(current);
    const Controls controls = controls_of_(scene);
    Lines lines = draw_above_footer(scene);
    if (shows_footer()) {
        if (std::ssize(lines) + 2 <= layout.window.height) lines.emplace_back();
        lines.push_back(footer(controls));
    }

    rpc::Json drawing =
        wire::pane(lines, layout.encoding, wire::GameVersion(current), viewport_.states_parts);
    if (layout.spoken) wire::add_spoken(drawing, scene, words());
    if (shows_footer()) drawing["footer"] = lines.size() - 1;
    drawing["cursor"] = cursor;
    drawing["standings"] = standings;
    drawing["resume"] = resume_token(current, views_);
    if (done_) drawing["done"] = *std::exchange(done_, nullptr);
    drawing["state"] = wire::state(current, scene.view, words());
    drawing["unavailable"] = controls.unavailable;
    drawing["checked"] = controls.checked;
    drawing["offers"] = rpc::Json::array();
    for (const std::string& id : controls.offers) {
        drawing["offers"].push_back({{"label", words().say(Message{"action." + id})},
                                     {"run", {{"id", id}, {"game", current.id}}}});
    }
    client_.connection.notify_subscriber("view/didDraw", drawing);
}

NearestHole Screen::hole_at(const OpenGame& current, Point point) {
    return hole_nearest(draw_above_footer(scene_of(current)), point,
                        viewport_.layout.window.ambiguous_width);
}

HoleSet Screen::holes_in(const OpenGame& current, const Selection& selection) {
    return holes_within(draw_above_footer(scene_of(current)), selection,
                        viewport_.layout.window.ambiguous_width);
}

Scene Screen::scene_of(const OpenGame& current) {
    Scene scene = views_.scene(current);
    scene.cursor = views_.cursor(current);
    scene.keys = viewport_.keys;
    return scene;
}

/// In a low window the board comes first.
bool Screen::shows_footer() const {
    constexpr int least_height = 11;
    return viewport_.has_footer && viewport_.layout.window.height >= least_height;
}

Lines Screen::draw_above_footer(const Scene& scene) const {
    Window window = viewport_.layout.window;
    if (shows_footer() && window.height != Window::unbounded) --window.height;
    return draw_game(scene, {words(), window});
}

Line Screen::footer(const Controls& controls) const {
    std::vector<KeyHelp> entries;
    for (const std::string& id : controls.footer) {
        const auto bound = std::ranges::find(viewport_.keys, id, &KeyBinding::action);
        if (bound != viewport_.keys.end()) entries.push_back(bound->help);
    }
    return draw_footer(std::move(entries), {words(), viewport_.layout.window});
}

}  // namespace pegd
