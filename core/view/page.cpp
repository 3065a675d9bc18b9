#include "core/view/page.hpp"

namespace pegd {

Page::Page(const Message& title, const Typesetter& setter) : setter_(setter) {
    add_part({setter.say(title, Style::title)}, 0, new_part(Part::Kind::title));
}

void Page::add_part(const Line& line, int hanging, const PartPointer& part) {
    if (part != list_) list_.reset();
    append(lines_, setter_.wrapped(in_part(line, part), hanging));
}

void Page::add_heading(const Message& words) {
    add_gap();
    add_part({setter_.say(words, Style::heading)}, 0, new_part(Part::Kind::heading));
}

void Page::add(const Line& line, int hanging, std::string_view role) {
    add_part(line, hanging, new_part(Part::Kind::paragraph, role));
}

void Page::add_item(const Line& line, int hanging, std::string_view role) {
    if (!list_) list_ = new_part(Part::Kind::list, role);
    add_part(line, hanging, list_);
}

void Page::add_branch(const std::string& guide, const std::string& guide_below, const Line& line) {
    if (!list_) list_ = new_part(Part::Kind::list, "tree");
    const Typesetter beside =
        setter_.narrowed_to(setter_.window().width - setter_.width_of({{guide}}));
    const std::string* before = &guide;
    for (Line& row : beside.wrapped(in_part(line, list_), 2)) {
        // The row's margin stays in front, and its indent goes behind the guide.
        const std::string indent = std::exchange(row.front().text, " ").substr(1);
        row.insert(row.begin() + 1,
                   {.text = *before + indent, .style = Style::rule, .part = list_});
        lines_.push_back(std::move(row));
        before = &guide_below;
    }
}

void Page::add_gap() {
    lines_.emplace_back();
    list_.reset();
}

void Page::add_figures(const std::vector<Figure>& figures) {
    const Window& window = setter_.window();
    Lines row;
    int used = 0;
    const auto end_row = [&] {
        add_gap();
        append(lines_, std::exchange(row, {}));
        used = 0;
    };
    // The captions of a row get the same number of lines, so that its boards are level.
    const int width = std::min(std::max(full_width_of(figures.front().position), 24), window.width);
    const Typesetter column = setter_.narrowed_to(width);
    std::size_t caption_lines = 0;
    for (const Figure& figure : figures)
        caption_lines = std::max(caption_lines, column.wrapped(figure.caption).size());

    for (const auto& [caption, position, overlay] : figures) {
        const Lines board = draw_board(position, overlay, window, false, Part::Kind::figure);
        const auto part = std::make_shared<const Part>(
            Part{.role = "caption", .figure = board.front().front().part});
        Lines drawn = column.wrapped(in_part(caption, part));
        drawn.resize(caption_lines);
        append(drawn, board);
        const bool fits_beside =
            window.wraps_text && window.width != Window::unbounded && used + width <= window.width;
        if (used > 0 && !fits_beside) end_row();
        row = setter_.side_by_side(std::move(row), used, drawn);
        used += width + 2;
    }
    end_row();
}

Run link_to(Link link, const Message& label, const Typesetter& setter) {
    Run run = setter.say(label, Style::link);
    run.link = std::move(link);
    return run;
}

Run tick_for(const Best* best, const Typesetter& setter) {
    if (best == nullptr) return {"  "};
    const bool ascii = setter.window().charset == Charset::ascii;
    return {std::string(ascii ? "*" : setter.glyphs().yes) + ' ',
            best->unaided ? Style::won : Style::aided};
}

}  // namespace pegd
