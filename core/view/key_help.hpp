#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/view/typesetter.hpp"

namespace pegd {

struct KeyHelp {
    /// At least one, the preferred one first.
    std::vector<std::string> keys;
    Message label;
};

struct KeyBinding {
    std::string action;
    KeyHelp help;
};

/// An action's key, or its label if it has none.
Message way_to(std::string_view action, std::span<const KeyBinding> keys);

/// One line. Where room is short, those before the last are left out, from the end.
Line draw_footer(std::vector<KeyHelp> entries, const Typesetter& setter);

struct KeyGroup {
    Message heading;
    std::vector<KeyHelp> entries;
};

/// Each group is in two columns if they fit. An empty one is left out.
Lines draw_keys(std::span<const KeyGroup> groups, const Typesetter& setter);

}  // namespace pegd
