#include "core/view/pane.hpp"

#include <array>

namespace pegd {

std::string_view name_of(Style style) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"plain",  "title",     "heading",  "muted",   "label",    "peg",    "empty",
         "target", "targetPeg", "selected", "landing", "safe",     "unsafe", "lastFrom",
         "lastTo", "hint",      "mark",     "prompt",  "won",      "lost",   "warning",
         "key",    "link",      "arrow",    "block",   "catalyst", "weight", "rule",
         "bar",    "aided",     "track",    "red",     "yellow",   "green",  "blue"});
    static_assert(names.size() == static_cast<std::size_t>(Style::blue) + 1);
    return names.at(static_cast<std::size_t>(style));
}

std::string_view name_of(Shade shade) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"", "board", "block", "catalyst", "red", "yellow", "green", "blue"});
    return names.at(static_cast<std::size_t>(shade));
}

std::string_view name_of(Arrow::Kind kind) {
    static constexpr auto names = std::to_array<std::string_view>({"next", "later", "losing"});
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Part::Kind kind) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"title", "heading", "paragraph", "list", "board", "figure"});
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<std::string_view> Roles::names() const {
    static constexpr auto all = std::to_array<std::string_view>(
        {"peg", "diamond", "picked", "landing", "safe", "unsafe", "lastFrom", "lastOver", "lastTo",
         "hinted", "blamed", "block", "catalyst", "tried", "noted", "red", "yellow", "green",
         "blue"});
    static_assert(all.size() == static_cast<std::size_t>(Role::blue) + 1);
    std::vector<std::string_view> held;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (has(static_cast<Role>(i))) held.push_back(all[i]);
    }
    return held;
}

Line in_part(Line line, const PartPointer& part) {
    for (Run& run : line) run.part = part;
    return line;
}

std::string text_of(const Line& line) {
    std::string text;
    for (const Run& run : line) text += run.text;
    return text;
}

void trim_end(Line& line) {
    while (!line.empty() && line.back().shade == Shade::none) {
        std::string& text = line.back().text;
        text.erase(text.find_last_not_of(' ') + 1);
        if (!text.empty()) return;
        line.pop_back();
    }
}

}  // namespace pegd
