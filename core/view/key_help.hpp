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

/// One line. Where room is short, those before the last are left out, from the end.
Line draw_footer(std::vector<KeyHelp> entries, const Typesetter& setter);

/// In two columns if they fit, so that one screen holds it all.
Lines draw_keys(std::span<const KeyHelp> entries, const Typesetter& setter);

}  // namespace pegd
