#pragma once

#include <optional>
#include <utility>

#include "core/board/position.hpp"
#include "core/board/refusal.hpp"
#include "core/text/scanning.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

/// Why a text gives no puzzle. The readers never copy the text and only take views of it, so one
/// view says both what is wrong and where it stands.
struct TextFault : Refusal {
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

    static TextFault too_many_diamonds(const Position& start, std::string_view culprit,
                                       std::string legend = "*=peg") {
        return {Message{"text.too-many-diamonds"}
                    .with("diamonds", start.goal.pegs())
                    .with("pegs", Message{"pane.pegs"}.with("count", start.pegs.size()))
                    .with("legend", std::move(legend)),
                culprit};
    }

    /// Throws this fault as a `BadPuzzle` or a `PastLimit`, with its line and column in `whole`.
    [[noreturn]] void refuse(std::string_view whole) const {
        const auto place = where ? std::optional(text::place_in(whole, *where)) : std::nullopt;
        if (limit) throw PastLimit(message(), *limit, place);
        throw BadPuzzle(message(), place);
    }

    /// A part of the text that was read, unless the fault is that there is no board in it.
    std::optional<std::string_view> where;
    std::optional<std::int64_t> limit;
};

namespace text {

/// Something that the writer of a text should know, although the text was read.
struct TextWarning {
    Message message;
    std::string_view where;
    /// The code of its diagnostic. "reading" only says how the text was read, and raises no doubt.
    const char* code = "unclear";
};

}  // namespace text

}  // namespace pegd
