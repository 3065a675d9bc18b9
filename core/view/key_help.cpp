#include "core/view/key_help.hpp"

#include <algorithm>

namespace pegd {
namespace {

/// Pads every line to the width of the widest, and `gap` more.
void align_ends(Lines& lines, int gap, const Typesetter& setter) {
    int widest = 0;
    for (const Line& line : lines) widest = std::max(widest, setter.width_of(line));
    for (Line& line : lines) {
        line.push_back({std::string(widest + gap - setter.width_of(line), ' ')});
    }
}

/// The entries run down the first column, then down the next.
Lines in_columns(std::span<const KeyHelp> entries, std::size_t columns, const Typesetter& setter) {
    Lines lines((entries.size() + columns - 1) / columns);
    while (!entries.empty()) {
        const auto column = entries.first(std::min(lines.size(), entries.size()));
        entries = entries.subspan(column.size());
        for (std::size_t row = 0; row < column.size(); ++row) {
            for (const std::string& key : column[row].keys) {
                lines[row].push_back(setter.say(Message::verbatim(key), Style::key));
                lines[row].push_back({" "});
            }
        }
        align_ends(lines, 1, setter);
        for (std::size_t row = 0; row < column.size(); ++row) {
            lines[row].push_back(setter.say(column[row].label));
        }
        if (!entries.empty()) align_ends(lines, 3, setter);
    }
    for (Line& line : lines) trim_end(line);
    return lines;
}

}  // namespace

Line draw_footer(std::vector<KeyHelp> entries, const Typesetter& setter) {
    for (;; entries.erase(entries.end() - 2)) {
        Line line;
        for (const auto& [keys, label] : entries) {
            line.push_back({line.empty() ? " " : "   "});
            line.push_back(setter.say(Message::verbatim(keys.front()), Style::key));
            line.push_back({" "});
            line.push_back(setter.say(label, Style::muted));
        }
        const int width = setter.window().width;
        if (entries.size() < 2 || setter.width_of(line) <= width) {
            return setter.shortened(line, width);
        }
    }
}

Lines draw_keys(std::span<const KeyHelp> entries, const Typesetter& setter) {
    Lines rows = in_columns(entries, 2, setter);
    if (!std::ranges::all_of(rows, [&](const Line& row) { return setter.fits(row); })) {
        rows = in_columns(entries, 1, setter);
    }
    Lines lines = setter.wrapped({setter.say(Message{"action.keys"}, Style::title)});
    for (const Line& row : rows) append(lines, setter.wrapped(row, 4));
    return lines;
}

}  // namespace pegd
