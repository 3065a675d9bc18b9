#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/text/document.hpp"
#include "core/text/fault.hpp"
#include "core/text/foreign.hpp"
#include "daemon/lsp/text_map.hpp"

namespace pegd::lsp {

/// One version of a file, parsed once for all the requests about it. It never moves, since its
/// other members point into its `text`.
struct Snapshot {
    Snapshot(std::string content, std::int64_t number, Encoding encoding)
        : text(std::move(content)), version(number), map(text, encoding) {
        try {
            document = text::Document::parse(text);
        } catch (const TextFault& error) {
            if (!text::looks_like_grammar(text)) fault = error;
        }
    }
    /// For a version whose text never arrived.
    Snapshot(TextFault cause, std::int64_t number)
        : version(number), map(text, Encoding::utf8), fault(std::move(cause)) {}
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;

    const std::string text;
    const std::int64_t version;
    const TextMap map;
    /// It has one of these two, unless it is some other kind of .peg file.
    std::optional<text::Document> document;
    std::optional<TextFault> fault;
};

}  // namespace pegd::lsp
