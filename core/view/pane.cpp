#include "core/view/pane.hpp"

#include <array>

namespace pegd {

std::string_view name_of(Style style) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"plain",     "title",    "heading", "muted", "label",   "peg",      "empty",  "target",
         "targetPeg", "selected", "landing", "safe",  "unsafe",  "lastFrom", "lastTo", "hint",
         "mark",      "prompt",   "won",     "lost",  "warning", "key",      "link"});
    static_assert(names.size() == static_cast<std::size_t>(Style::link) + 1);
    return names.at(static_cast<std::size_t>(style));
}

std::optional<LineRange> board_lines(const Lines& lines) {
    std::optional<LineRange> range;
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (lines[index].empty() || !lines[index].front().starts_board_line) continue;
        range = {range ? range->start : index, index + 1};
    }
    return range;
}

std::string text_of(const Line& line) {
    std::string text;
    for (const Run& run : line) text += run.text;
    return text;
}

void trim_end(Line& line) {
    while (!line.empty()) {
        std::string& text = line.back().text;
        text.erase(text.find_last_not_of(' ') + 1);
        if (!text.empty()) return;
        line.pop_back();
    }
}

}  // namespace pegd
