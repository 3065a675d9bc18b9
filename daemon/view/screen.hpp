#pragma once

#include "core/view/cursor.hpp"
#include "core/view/key_help.hpp"
#include "daemon/client.hpp"
#include "daemon/view/views.hpp"
#include "daemon/wire/pane.hpp"

namespace pegd {

/// What a client with a view has told us about its window.
struct Viewport {
    wire::Layout layout;
    int page_width = Window::unbounded;
    std::optional<std::string> locale;
    std::vector<KeyBinding> keys;
    bool has_footer = false;
    bool states_parts = true;
};

/// The actions that a drawing tells of, by their ids.
struct Controls {
    std::vector<std::string> offers;
    std::vector<std::string> footer;
    std::vector<std::string> unavailable;
    std::vector<std::string> checked;
};

/// Sends `view/didDraw`. A change only marks the drawing stale, so a burst of them gives one.
class Screen {
public:
    using ControlsOf = std::function<Controls(const Scene&)>;

    Screen(const Client& client, Views& views, const Wins& wins, ControlsOf controls_of)
        : client_(client), views_(views), wins_(wins), controls_of_(std::move(controls_of)) {}

    void open(Viewport viewport);
    bool is_open() const { return is_open_; }
    const Viewport& viewport() const { return viewport_; }
    const Catalogue& words() const { return client_.words(viewport_.locale); }

    void invalidate() { is_stale_ = true; }
    /// The next drawing says that the action with this token wants no more keys.
    void report_done(const rpc::Json& token);
    /// Draws `current` if the last drawing is stale, unless the client is behind with its reading.
    void flush(const OpenGame& current);

    NearestHole hole_at(const OpenGame& current, Point point);
    HoleSet holes_in(const OpenGame& current, const Selection& selection);

private:
    Scene scene_of(const OpenGame& current);
    bool shows_footer() const;
    Lines draw_above_footer(const Scene& scene) const;
    Line footer(const Controls& controls) const;

    const Client& client_;
    Views& views_;
    const Wins& wins_;
    ControlsOf controls_of_;
    Viewport viewport_;
    bool is_open_ = false;
    bool is_stale_ = false;
    std::optional<Hole> drawn_cursor_;
    std::int64_t drawn_standings_ = 0;
    std::shared_ptr<const rpc::Json> done_;
};

}  // namespace pegd
