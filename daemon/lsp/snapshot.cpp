#include "daemon/lsp/snapshot.hpp"

#include <algorithm>

#include "core/text/grammar_files.hpp"
#include "core/text/sections.hpp"

namespace pegd::lsp {

Snapshot::Entry::Entry(std::string_view part, const Entry* same) : text(part) {
    if (same != nullptr) {
        position = same->position;
        is_clean = same->is_clean;
    } else if (document()) {
        position = document_->game.position();
        is_clean = document_->warnings.empty();
    }
}

const Snapshot::Entry& Snapshot::Entry::parsed() const {
    if (std::exchange(is_parsed_, true)) return *this;
    try {
        document_.emplace(text::Document::parse(text));
    } catch (const TextFault& cause) {
        if (!text::looks_like_grammar(text)) fault_.emplace(cause);
    }
    return *this;
}

Snapshot::Snapshot(std::string content, std::int64_t number, Encoding encoding,
                   const Snapshot* earlier)
    : text(std::move(content)), version(number), map(text, encoding) {
    try {
        const std::vector<text::Section> sections = text::split_sections(text).all;
        entries.reserve(sections.size());
        const std::span<const Entry> old =
            earlier != nullptr ? std::span(earlier->entries) : std::span<const Entry>();
        for (const text::Section& section : sections) {
            // An edit does not move the puzzles above it, and moves all those below it by the same
            // amount.
            const Entry* same = nullptr;
            for (const std::size_t at :
                 {entries.size(), entries.size() + old.size() - sections.size()}) {
                if (same == nullptr && at < old.size() && old[at].text == section.text)
                    same = &old[at];
            }
            if (same == nullptr && earlier != nullptr && !first_changed)
                first_changed = entries.size();
            entries.emplace_back(section.text, same).title = section.title;
        }
    } catch (const TextFault& too_many) {
        entries.emplace_back(text, too_many);
    }
}

Snapshot::Snapshot(TextFault cause, std::int64_t number)
    : version(number), map(text, Encoding::utf8), entries{{text, std::move(cause)}} {}

std::size_t Snapshot::index_at(Place place) const {
    const auto after = std::ranges::upper_bound(entries, map.part_at({place, place}),
                                                text::comes_before, &Entry::text);
    return after == entries.begin() ? 0 : after - entries.begin() - 1;
}

}  // namespace pegd::lsp
