#include "daemon/lsp/snapshot.hpp"

#include <algorithm>

#include "core/text/grammar_files.hpp"
#include "core/text/sections.hpp"

namespace pegd::lsp {
namespace {

Snapshot::Entry parse_entry(std::string_view text) {
    try {
        return {text, text::Document::parse(text)};
    } catch (const TextFault& fault) {
        if (text::looks_like_grammar(text)) return {text};
        return {text, std::nullopt, fault};
    }
}

}  // namespace

Snapshot::Snapshot(std::string content, std::int64_t number, Encoding encoding)
    : text(std::move(content)), version(number), map(text, encoding) {
    try {
        for (const text::Section& section : text::split_sections(text).all)
            entries.push_back(parse_entry(section.text));
    } catch (const TextFault& too_many) {
        entries.push_back({text, std::nullopt, too_many});
    }
}

Snapshot::Snapshot(TextFault cause, std::int64_t number)
    : version(number), map(text, Encoding::utf8), entries{{text, std::nullopt, std::move(cause)}} {}

std::size_t Snapshot::index_at(Place place) const {
    const auto after = std::ranges::upper_bound(entries, map.part_at({place, place}),
                                                text::comes_before, &Entry::text);
    return after == entries.begin() ? 0 : after - entries.begin() - 1;
}

}  // namespace pegd::lsp
