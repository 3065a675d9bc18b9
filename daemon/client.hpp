#pragma once

#include <optional>
#include <string>

#include "core/words/catalogue.hpp"
#include "protocol/connection.hpp"

namespace pegd {

/// The program at the other end: what it has told us about itself, and the way to it.
struct Client {
    rpc::Connection& connection;
    /// The daemon ends when this does.
    std::optional<int> process;
    /// What its user would raise to give a search more time.
    std::string time_limit_name;
    std::string locale;
    /// Whether it accepts progress for work that no request asked for.
    bool shows_progress = false;

    /// The language of a request, which may name its own.
    const Catalogue& words(const std::optional<std::string>& requested = std::nullopt) const {
        return Catalogue::for_locale(requested ? *requested : locale);
    }

    bool has_died() const;

    /// For what the player should hear of, though no request failed.
    void warn(const Message& message) const;
};

}  // namespace pegd
