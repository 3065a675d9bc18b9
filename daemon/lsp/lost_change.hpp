#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pegd::lsp {

/// A `didOpen` or `didChange` that could not be read. Our copy of the text then differs from the
/// editor's, and the editor does not know, since notifications get no reply.
struct LostChange {
    /// Reads what is left of a message that was too large or not JSON. Returns nothing if it was
    /// another kind of message.
    static std::optional<LostChange> find_in(std::string_view remains);

    /// Nothing if it is not known which file it was.
    std::optional<std::string> uri;
    std::int64_t version = 0;
};

}  // namespace pegd::lsp
