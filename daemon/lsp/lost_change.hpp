#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pegd::lsp {

/// A `didOpen` or `didChange` that could not be read. The editor's text is then not ours, and no
/// reply tells it so, since those are notifications.
struct LostChange {
    /// From what is left of a message that is too large or is not JSON. Nothing for another kind.
    static std::optional<LostChange> find_in(std::string_view remains);

    /// Nothing if it is not known which file it was.
    std::optional<std::string> uri;
    std::int64_t version = 0;
};

}  // namespace pegd::lsp
