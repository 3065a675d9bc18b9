#include "core/view/key_help.hpp"

#include <algorithm>

#include "core/view/page.hpp"

namespace pegd {
namespace {

/// Pads every line to the width of the widest, and `gap` more.
void align_ends(Lines& lines, int gap, const Typesetter& setter) {
    int widest = 0;
    for (const Line& line : lines) widest = std::max(widest, setter.width_of(line));
    for (Line& line : lines) {
        const int padding = setter.window().wraps_text ? widest - setter.width_of(line) : 0;
        line.push_back({std::string(padding + gap, ' ')});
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

Message way_to(std::string_view action, std::span<const KeyBinding> keys) {
    const auto bound = std::ranges::find(keys, action, &KeyBinding::action);
    if (bound != keys.end()) return Message::verbatim(bound->help.keys.front());
    return Message{"told.by-name"}.with("action", Message{"action." + std::string(action)});
}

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
            return in_part(setter.shortened(line, width), new_part(Part::Kind::paragraph, "keys"));
        }
    }
}

Lines draw_keys(std::span<const KeyGroup> groups, const Typesetter& setter) {
    Page page(Message{"action.keys"}, setter);
    for (const auto& [heading, entries] : groups) {
        if (entries.empty()) continue;
        Lines rows = in_columns(entries, setter.window().wraps_text ? 2 : 1, setter);
        if (!std::ranges::all_of(rows, [&](const Line& row) { return setter.fits(row); }))
            rows = in_columns(entries, 1, setter);
        page.add_heading(heading);
        for (const Line& row : rows) page.add_item(row, 4, "keys");
    }
    return std::move(page).lines();
}

}  // namespace pegd
