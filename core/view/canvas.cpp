#include "core/view/canvas.hpp"

#include <algorithm>

#include "core/words/unicode.hpp"

namespace pegd {

int Canvas::width_of(std::string_view text) const {
    return cell_width(text, ambiguous_width_);
}

bool Canvas::put(int line, int cell, Run run) {
    const int end = cell + width_of(run.text);
    if (cell < 0 || end > width_) return false;
    for (int each = cell; each < end; ++each) {
        if (at(line, each).run != Cell::free) return false;
    }
    for (int each = cell; each < end; ++each) at(line, each).run = Cell::covered;
    at(line, cell).run = static_cast<int>(runs_.size());
    runs_.push_back(std::move(run));
    return true;
}

void Canvas::shade(int line, int start, int end, Shade shade) {
    for (int cell = std::max(start, 0); cell < std::min(end, width_); ++cell)
        at(line, cell).shade = shade;
}

Shade Canvas::shade_at(int line, int cell) const {
    return cell < 0 || cell >= width_ ? Shade::none : cells_[line * width_ + cell].shade;
}

Lines Canvas::lines(const PartPointer& part) && {
    Lines lines(cells_.size() / width_);
    for (int number = 0; number < std::ssize(lines); ++number) {
        Line& line = lines[number];
        line.reserve(width_ / 2);
        for (int cell = 0; cell < width_; ++cell) {
            const auto [index, shade] = at(number, cell);
            if (index == Cell::covered) continue;
            const bool is_blank = index == Cell::free;
            const Style style = is_blank ? Style::plain : runs_[index].style;
            const bool goes_on = !line.empty() && line.back().shade == shade &&
                                 line.back().style == style &&
                                 (style == Style::plain || style == Style::arrow);
            if (goes_on) {
                line.back().text += is_blank ? std::string_view(" ") : runs_[index].text;
            } else {
                line.push_back(is_blank ? Run{" "} : std::move(runs_[index]));
                line.back().shade = shade;
            }
        }
        trim_end(line);
        if (line.empty()) line.emplace_back();
        for (Run& run : line) run.part = part;
    }
    return lines;
}

}  // namespace pegd
