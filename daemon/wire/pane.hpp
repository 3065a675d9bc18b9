#pragma once

#include "core/view/scene.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/unicode.hpp"
#include "daemon/games/open_game.hpp"
#include "protocol/field.hpp"

namespace pegd::wire {

/// How a client wants its panes.
struct Layout {
    Layout() = default;
    explicit Layout(const rpc::Field& params);

    Window window;
    Encoding encoding = Encoding::utf16;
    bool spoken = false;
};

/// A game as it was when something was drawn of it.
struct GameVersion {
    explicit GameVersion(const OpenGame& open) : game(open.id), revision(open.record.revision) {}

    std::string game;
    std::int64_t revision;
};

/// `lines`, and the `spans`, `holes` and `links` on them, with columns counted in `encoding`.
/// A link that changes the game holds only for the version that was drawn.
/// Without `states_parts` it has no `parts`, and its holes have no `roles`.
rpc::Json pane(const Lines& lines, Encoding encoding, const std::optional<GameVersion>& drawn,
               bool states_parts = true);

/// What a screen reader needs besides the pane: a label for each hole, and the news.
void add_spoken(rpc::Json& pane, const Scene& scene, const Catalogue& words);

}  // namespace pegd::wire
