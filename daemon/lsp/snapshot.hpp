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
    class Entry {
    public:
        /// If the last version had the same text as `same`, it is not parsed until that is needed.
        Entry(std::string_view part, const Entry* same);
        Entry(std::string_view part, TextFault cause)
            : text(part), is_parsed_(true), fault_(std::move(cause)) {}

        const std::optional<text::Document>& document() const { return parsed().document_; }
        const std::optional<TextFault>& fault() const { return parsed().fault_; }

        std::string_view text;
        /// The value of its `title:` header, if it has one.
        std::string_view title;
        /// After its jumps, if it is a puzzle.
        std::optional<Position> position;
        /// Whether it is a puzzle that was read with no warning.
        bool is_clean = false;

    private:
        const Entry& parsed() const;

        mutable bool is_parsed_ = false;
        mutable std::optional<text::Document> document_;
        mutable std::optional<TextFault> fault_;
    };

    Snapshot(std::string content, std::int64_t number, Encoding encoding,
             const Snapshot* earlier = nullptr);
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
    /// The first entry whose text is not as it was in the earlier version.
    std::optional<std::size_t> first_changed;
};

}  // namespace pegd::lsp
