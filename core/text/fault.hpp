#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/board/refusal.hpp"
#include "core/text/scanning.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

/// Why a text gives no puzzle. The readers never copy the text, they only narrow views of it, so
/// a view says both what is wrong and where it stands.
struct TextFault : Refusal {
    /// The causes that a reader may go on from.
    enum class Kind { other, no_peg, bad_label };

    TextFault(Message message, std::optional<std::string_view> culprit,
              std::optional<std::int64_t> most = std::nullopt)
        : Refusal(std::move(message)), where(culprit), limit(most) {}

    /// For a message that quotes the culprit as `{text}`.
    static TextFault quoting(std::string id, std::string_view culprit) {
        return {Message{std::move(id)}.with("text", excerpt(culprit)), culprit};
    }

    static TextFault past_limit(std::string id, std::int64_t most, std::string_view culprit) {
        return {Message{std::move(id)}.with("limit", most), culprit, most};
    }

    TextFault as(Kind cause) && {
        kind = cause;
        return std::move(*this);
    }

    /// Throws the `BadPuzzle` or `PastLimit` that it is, placed in the text that was read.
    [[noreturn]] void refuse(std::string_view whole) const {
        std::optional<TextPlace> place;
        if (where) place = text::place_in(whole, *where);
        if (limit) throw PastLimit(message(), *limit, place);
        throw BadPuzzle(message(), place);
    }

    /// A part of the text that was read, unless the fault is that there is no board in it.
    std::optional<std::string_view> where;
    std::optional<std::int64_t> limit;
    Kind kind = Kind::other;
};

}  // namespace pegd
