#include "core/view/typesetter.hpp"

#include <algorithm>

#include "core/words/unicode.hpp"

namespace pegd {
namespace {

constexpr int margin = 1;

/// Narrower than this, wrapping only makes text harder to read than scrolling does.
constexpr int least_text_width = 7;

Run spaces(int count) {
    return {std::string(count, ' ')};
}

Run like(const Run& model, std::string_view text) {
    return {std::string(text), model.style, model.hole, model.link, model.part};
}

}  // namespace

Run Typesetter::say(const Message& message, Style style) const {
    return {sanitize_for_display(words_.say(message)), style};
}

Run Typesetter::say(const Paragraph& sentences, Style style) const {
    return {sanitize_for_display(words_.say(sentences)), style};
}

Line Typesetter::say_with_jump(const Message& message, Jump jump, Style style) const {
    const Run whole = say(message, style);
    const std::string name = jump.name();
    const std::size_t at = whole.text.find(name);
    if (at == std::string::npos) return {whole};
    return {{whole.text.substr(0, at), style},
            {name, Style::hint},
            {whole.text.substr(at + name.size()), style}};
}

Typesetter Typesetter::narrowed_to(int width) const {
    Window narrower = window_;
    narrower.width = width;
    return {words_, narrower};
}

Lines Typesetter::side_by_side(Lines left, int width, const Lines& right,
                               const Run& between) const {
    left.resize(std::max(left.size(), right.size()));
    for (std::size_t i = 0; i < left.size(); ++i) {
        Line& line = left[i];
        line.push_back(spaces(std::max(width - width_of(line), 0)));
        line.push_back(between);
        if (i < right.size()) line.insert(line.end(), right[i].begin(), right[i].end());
        trim_end(line);
    }
    return left;
}

Line Typesetter::joined(const Lines& parts) const {
    // After a character of ambiguous width, Neovim puts the terminal's cursor where it reckons that
    // it should be. Where the two differ on the text before it, that writes over the text.
    const auto is_disputed = [](const Line& part) { return has_spacing_marks(text_of(part)); };
    const bool needs_ascii = window_.wraps_text && std::ranges::any_of(parts, is_disputed);
    const char* const separator = (needs_ascii ? glyphs_for(Charset::ascii) : glyphs()).separator;
    Line line;
    for (const Line& part : parts) {
        if (!line.empty()) line.push_back({separator, Style::muted});
        line.insert(line.end(), part.begin(), part.end());
    }
    return line;
}

int Typesetter::text_width() const {
    if (!window_.wraps_text) return Window::unbounded;
    return std::max(window_.width - margin, least_text_width);
}

int Typesetter::width_of(std::string_view text) const {
    return cell_width(text, window_.ambiguous_width);
}

int Typesetter::width_of(const Line& line) const {
    int width = 0;
    for (const Run& run : line) width += width_of(run.text);
    return width;
}

/// Never parts a letter from its vowel signs.
std::size_t Typesetter::bytes_that_fit(std::string_view text, int width) const {
    std::size_t size = 0;
    while (size < text.size()) {
        const auto grapheme = text.substr(size, first_grapheme_size(text.substr(size)));
        width -= width_of(grapheme);
        if (width < 0) break;
        size += grapheme.size();
    }
    return size;
}

Lines Typesetter::wrapped(const Line& line, int hanging) const {
    Lines lines{{spaces(margin)}};
    if (fits(line)) {
        lines.back().insert(lines.back().end(), line.begin(), line.end());
        trim_end(lines.back());
        return lines;
    }

    hanging = std::min(hanging, text_width() / 3);
    int room = text_width();
    for (const Run& run : line) {
        std::string_view rest = run.text;
        while (!rest.empty()) {
            std::size_t size = bytes_that_fit(rest, room);
            if (size < rest.size()) {
                const bool at_line_start = lines.back().size() == 1;
                if (const auto space = rest.rfind(' ', size); space != std::string_view::npos) {
                    size = space;
                } else {
                    size = at_line_start ? std::max(size, first_grapheme_size(rest)) : 0;
                }
            }
            if (size > 0) lines.back().push_back(like(run, rest.substr(0, size)));
            room -= width_of(rest.substr(0, size));
            rest.remove_prefix(size);
            if (rest.empty()) break;

            rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
            lines.push_back({spaces(margin + hanging)});
            room = text_width() - hanging;
        }
    }
    for (Line& each : lines) trim_end(each);
    std::erase_if(lines, [](const Line& each) { return each.empty(); });
    return lines;
}

Lines Typesetter::wrapped_to(int most, const Line& line, int hanging) const {
    Lines lines = wrapped(most == 1 ? shortened(line, text_width()) : line, hanging);
    return cut_to(most, std::move(lines));
}

Lines Typesetter::cut_to(int most, Lines lines) const {
    if (std::ssize(lines) <= most) return lines;
    lines.resize(most);
    Line& last = lines.back();
    last.push_back({.text = glyphs().ellipsis,
                    .style = Style::muted,
                    .part = last.empty() ? nullptr : last.back().part});
    last = shortened(last, text_width() + margin);
    return lines;
}

Line Typesetter::shortened(const Line& line, int width) const {
    if (width_of(line) <= width) return line;
    int room = width - width_of(glyphs().ellipsis);
    Line start;
    for (const Run& run : line) {
        const std::size_t size = bytes_that_fit(run.text, room);
        start.push_back(like(run, std::string_view(run.text).substr(0, size)));
        room -= width_of(start.back().text);
        if (size < run.text.size()) break;
    }
    trim_end(start);
    start.push_back({.text = glyphs().ellipsis, .style = Style::muted, .part = line.front().part});
    return start;
}

}  // namespace pegd
