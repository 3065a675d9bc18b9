#pragma once

#include <optional>
#include <string>

#include "core/view/view.hpp"
#include "core/words/catalogue.hpp"
#include "daemon/os/system.hpp"

namespace pegd {

/// What the client has told us about itself.
struct Client {
    std::string locale;
    /// Whether it accepts progress for work that no request asked for.
    bool shows_progress = false;
    Aids aids;
    std::optional<int> process;

    /// The language of a request, which may name its own.
    const Catalogue& words(const std::optional<std::string>& requested = std::nullopt) const {
        return Catalogue::for_locale(requested ? *requested : locale);
    }

    bool has_died() const { return process && !os::is_process_alive(*process); }
};

}  // namespace pegd
