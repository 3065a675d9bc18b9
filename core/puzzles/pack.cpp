#include "core/puzzles/pack.hpp"

#include "core/text/decoding.hpp"
#include "core/text/document.hpp"
#include "core/text/fault.hpp"
#include "core/text/sections.hpp"
#include "core/words/strings.hpp"

namespace pegd {
namespace {

void read_section(const text::Section& section, const Credits& shared, PackFile& file) {
    const auto line_of = [&](std::optional<std::string_view> part) {
        const std::string_view title = section.title.empty() ? section.text : section.title;
        return section.line - 1 + text::place_in(section.text, part.value_or(title)).line;
    };
    try {
        const auto document = text::Document::parse_with_credits(section.text);
        Puzzle puzzle = document.game.puzzle();
        if (puzzle.credits.author.empty()) puzzle.credits.author = shared.author;
        if (puzzle.credits.source.empty()) puzzle.credits.source = shared.source;
        if (puzzle.credits.description.empty()) puzzle.credits.description = shared.description;
        puzzle.notes = document.game.notes();
        puzzle.jump_notes = document.game.jump_notes();
        file.entries.push_back({std::move(puzzle), line_of(std::nullopt)});
        for (const text::TextWarning& warning : document.warnings)
            file.problems.push_back({line_of(warning.where), warning.message});
    } catch (const TextFault& fault) {
        file.problems.push_back({line_of(fault.where), fault.message()});
    }
}

}  // namespace

PackFile read_pack(std::string_view bytes) {
    PackFile file;
    try {
        const std::string decoded = text::decode(bytes);
        const auto [sections, credits] = text::split_sections(decoded);
        for (const text::Section& section : sections) read_section(section, credits, file);
    } catch (const BadPuzzle& bad) {
        file.problems.push_back({bad.place.value_or(TextPlace{}).line, bad.message()});
    } catch (const Refusal& too_many) {
        file.problems.push_back({1, too_many.message()});
    }
    return file;
}

std::string slug_of(std::string_view title) {
    const std::string lower = ascii_lower(sanitize_for_display(title));
    std::string slug;
    std::string_view rest = lower;
    for (std::string_view word;
         !(word = text::take_word(rest, R"(!"#$%&'()*+,-./:;<=>?@[\]^`{|}~)")).empty();) {
        slug.append(slug.empty() ? "" : "-").append(word);
    }
    return slug;
}

}  // namespace pegd
