#include "core/text/sections.hpp"

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/sorted_lines.hpp"

namespace pegd::text {
namespace {

/// Whether the text above the first title has only words about the whole file. If it has anything
/// else, it is a puzzle of its own.
bool is_preface(std::string_view text, Credits& credits) {
    std::vector<Header> headers;
    while (!text.empty()) {
        const std::string_view line = trim_blanks(take_line(text));
        if (line.empty() || is_comment(line)) continue;
        const auto header = Header::read(line);
        if (header ? !header->is_credit() : !is_prose(line, {})) return false;
        if (header) headers.push_back(*header);
    }
    credits = read_credits(headers, {}).credits;
    return true;
}

/// Blank lines between two puzzles belong to neither, so that no edit touches them.
void drop_blank_lines_at_end(std::string_view& text) {
    std::string_view rest = text.substr(text.find_last_not_of(" \t\r\n") + 1);
    take_line(rest);
    text.remove_suffix(rest.size());
}

}  // namespace

std::string Section::alone(const Credits& shared) const {
    std::vector<Header> headers;
    for (std::string_view rest = text; !rest.empty();) {
        if (const auto header = Header::read(take_line(rest))) headers.push_back(*header);
    }
    const Credits own = read_credits(headers, {}).credits;
    std::string whole(text);
    if (own.author.empty() && !shared.author.empty()) whole += "\nauthor: " + shared.author;
    if (own.source.empty() && !shared.source.empty()) whole += "\nsource: " + shared.source;
    if (own.description.empty() && !shared.description.empty())
        whole += "\ndescription: " + shared.description;
    return whole;
}

Sections split_sections(std::string_view text) {
    std::vector<Section> sections;
    Section next{text};
    int number = 1;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trim_blanks(take_line(rest));
        ++number;
        // The last row of a board, such as "##+++##", must not go with the next title.
        if (is_comment(line) && !(line.ends_with('#') && looks_like_hash_row(line))) continue;
        if (const auto header = Header::read(line); header && header->kind == Header::Kind::title) {
            if (sections.size() == max_sections)
                throw TextFault::past_limit("text.too-many-puzzles", max_sections, header->key);
            if (!sections.empty()) sections.back().text.remove_suffix(next.text.size());
            sections.push_back({next.text, header->value, next.line});
        }
        next = {rest, {}, number};
    }
    if (sections.size() < 2) return {{{text, sections.empty() ? "" : sections.front().title}}};

    for (Section& section : sections) drop_blank_lines_at_end(section.text);
    Credits credits;
    std::string_view above = text.substr(0, offset_in(text, sections.front().text));
    drop_blank_lines_at_end(above);
    if (!is_preface(above, credits)) sections.insert(sections.begin(), {above});
    return {std::move(sections), std::move(credits)};
}

}  // namespace pegd::text
