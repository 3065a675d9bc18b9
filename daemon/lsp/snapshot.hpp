#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text/document.hpp"
#include "core/text/fault.hpp"
#include "daemon/lsp/text_map.hpp"

namespace pegd::lsp {

/// One version of a file, parsed once for all the requests about it. It never moves, since its
/// other members point into its `text`.
struct Snapshot {
    /// A puzzle's part of the file. It has a document or a fault, unless the file is some other
    /// kind of .peg file.
    struct Entry {
        std::string_view text;
        std::optional<text::Document> document;
        std::optional<TextFault> fault;
    };

    Snapshot(std::string content, std::int64_t number, Encoding encoding);
    /// For a version whose text never arrived.
    Snapshot(TextFault cause, std::int64_t number);
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;

    /// The index of the last entry that starts at or before `place`, or else of the first.
    std::size_t index_at(Place place) const;

    const std::string text;
    const std::int64_t version;
    const TextMap map;
    /// Never empty.
    std::vector<Entry> entries;
};

}  // namespace pegd::lsp
