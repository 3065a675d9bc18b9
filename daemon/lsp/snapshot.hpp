#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/text/document.hpp"
#include "core/text/fault.hpp"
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
            fault = error;
        }
    }
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;

    const std::string text;
    const std::int64_t version;
    const TextMap map;
    /// It has one of these two.
    std::optional<text::Document> document;
    std::optional<TextFault> fault;
};

}  // namespace pegd::lsp
