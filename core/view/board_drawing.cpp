#include "core/view/board_drawing.hpp"

#include <algorithm>

#include "core/view/board_layout.hpp"
#include "core/view/canvas.hpp"
#include "core/view/glyphs.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

/// Right of the last hole, for its signs.
constexpr int right_margin = 3;

constexpr const char* note_sign = "^";
const Notes no_notes;

Direction direction_of(Jump jump) {
    const auto* const step = std::ranges::find_if(step_by_direction, [&](Step each) {
        return Hole::at(jump.from.row() + each.rows, jump.from.column() + each.columns) ==
               jump.over;
    });
    return static_cast<Direction>(step - step_by_direction.begin());
}

class BoardDrawing {
public:
    BoardDrawing(const Position& position, const Overlay& overlay, const Window& window, bool airy)
        : position_(position),
          overlay_(overlay),
          notes_(overlay.notes != nullptr ? *overlay.notes : no_notes),
          window_(window),
          glyphs_(glyphs_for(window.charset)),
          layout_(position, window, airy),
          canvas_(layout_.lines(), layout_.width() + right_margin, window.ambiguous_width) {}

    /// In the order of importance, since what comes later gets only the room that is left.
    Lines draw(Part::Kind kind) && {
        draw_labels();
        for (const Hole hole : position_.holes) draw_hole(hole);
        draw_brackets();
        draw_signs();
        // An editor that wraps text itself also paints the arrows and the shading.
        if (window_.wraps_text) {
            if (!overlay_.arrows.empty()) draw_arrow(overlay_.arrows.front().jump);
            // The surface ends in spaces, which only a window has a use for.
            if (window_.width != Window::unbounded)
                shade(position_.holes, Shade::board, layout_.step() / 2);
            shade_colors();
            shade_purge(overlay_.block, Shade::block, {glyphs_.block, Style::block});
            shade_purge(overlay_.catalyst, Shade::catalyst, {glyphs_.catalyst, Style::catalyst});
        }
        return std::move(canvas_).lines(
            std::make_shared<const Part>(Part{.kind = kind,
                                              .step = layout_.step(),
                                              .width = layout_.width(),
                                              .has_letters_below = layout_.is_slanted(),
                                              .arrows = overlay_.arrows}));
    }

private:
    int line_of(Hole hole) const { return layout_.line_of(hole.row()); }

    void draw_labels() {
        for (int column = 0; column < position_.columns(); ++column) {
            const std::string letter(1, column_letter(column));
            canvas_.put(layout_.letters_line(), layout_.cell_of_letter(column),
                        {layout_.is_slanted() ? letter + '/' : letter, Style::label});
        }
        for (int row = 0, rows = position_.rows(); row < rows; ++row) {
            const std::string number = std::to_string(row + 1);
            const int end = layout_.label_width();
            canvas_.put(layout_.line_of(row), end - canvas_.width_of(number),
                        {number, Style::label});
            // One space always stays clear, so that no sign can join the number.
            canvas_.put(layout_.line_of(row), end, {" "});
        }
        // A gap keeps its glyph's place, or a mark beside it could pass for a peg.
        for (int row = 0, rows = position_.rows(), columns = position_.columns(); row < rows;
             ++row) {
            for (int column = 0; column < columns; ++column) {
                if (!position_.holes.contains({row, column}))
                    canvas_.put(layout_.line_of(row), layout_.cell_of({row, column}), {" "});
            }
        }
    }

    Roles roles_of(Hole hole) const {
        const auto& last = overlay_.last_jump;
        const auto landing = overlay_.landings.find(hole);
        const bool is_landing = landing != overlay_.landings.end();
        Roles roles;
        roles.add_if(position_.pegs.contains(hole), Role::peg);
        roles.add_if(position_.goal.has_diamond(hole), Role::diamond);
        roles.add_if(overlay_.selected == hole, Role::picked);
        roles.add_if(is_landing, Role::landing);
        roles.add_if(is_landing && landing->second == Verdict::winnable, Role::safe);
        roles.add_if(is_landing && landing->second == Verdict::lost, Role::unsafe);
        roles.add_if(last && last->from == hole, Role::last_from);
        roles.add_if(last && last->over == hole, Role::last_over);
        roles.add_if(last && last->to == hole, Role::last_to);
        roles.add_if(overlay_.hinted == hole, Role::hinted);
        roles.add_if(overlay_.blamed.contains(hole), Role::blamed);
        roles.add_if(overlay_.block.contains(hole), Role::block);
        roles.add_if(overlay_.catalyst.contains(hole), Role::catalyst);
        roles.add_if(overlay_.tried.contains(hole), Role::tried);
        if (const auto note = notes_.find(hole); note != notes_.end()) {
            const Color color = note->second.color;
            roles.add_if(!sign_of(note->second).empty(), Role::noted);
            if (color != Color::none) roles.add_if(true, look_of<Role>(color));
        }
        if (const auto shade = overlay_.shades.find(hole); shade != overlay_.shades.end())
            roles.add_if(true, look_of<Role>(shade->second));
        return roles;
    }

    Run glyph_for(Roles roles) const {
        const bool is_target = roles.has(Role::diamond);
        if (roles.has(Role::landing)) {
            return {is_target ? glyphs_.target_landing : glyphs_.landing,
                    roles.has(Role::safe)     ? Style::safe
                    : roles.has(Role::unsafe) ? Style::unsafe
                                              : Style::landing};
        }
        if (!roles.has(Role::peg)) {
            if (is_target) return {glyphs_.target, Style::target};
            const bool just_emptied = roles.has(Role::last_from) || roles.has(Role::last_over);
            return {glyphs_.empty, just_emptied ? Style::last_from : Style::empty};
        }
        const char* const peg = is_target ? glyphs_.target_peg : glyphs_.peg;
        if (roles.has(Role::picked)) return {peg, Style::selected};
        if (is_target) return {peg, Style::target_peg};
        return {peg, roles.has(Role::last_to) ? Style::last_to : Style::peg};
    }

    void draw_hole(Hole hole) {
        const Roles roles = roles_of(hole);
        Run glyph = glyph_for(roles);
        glyph.hole = hole;
        glyph.roles = roles;
        ends_[hole.cell()] = layout_.cell_of(hole) + canvas_.width_of(glyph.text);
        canvas_.put(line_of(hole), layout_.cell_of(hole), std::move(glyph));
    }

    void put_before(Hole hole, const Run& sign) {
        canvas_.put(line_of(hole), layout_.cell_of(hole) - canvas_.width_of(sign.text), sign);
    }

    /// After the hole's glyph, and after the signs that it has already.
    bool put_after(Hole hole, const Run& sign) {
        int& end = ends_[hole.cell()];
        if (!canvas_.put(line_of(hole), end, sign)) return false;
        end += canvas_.width_of(sign.text);
        return true;
    }

    void enclose(Hole hole, const char* open, const char* close, Style style) {
        put_before(hole, {open, style});
        put_after(hole, {close, style});
    }

    void draw_brackets() {
        for (const auto& landing : overlay_.landings) {
            // ASCII has no dot inside a diamond, so the diamond is drawn around the dot.
            if (position_.goal.has_diamond(landing.first) && window_.charset == Charset::ascii)
                enclose(landing.first, "<", ">", Style::target);
        }
        if (overlay_.selected) enclose(*overlay_.selected, "[", "]", Style::selected);
        if (overlay_.hinted && overlay_.arrows.empty() && overlay_.hinted != overlay_.selected)
            enclose(*overlay_.hinted, glyphs_.point_right, glyphs_.point_left, Style::arrow);
        for (const Hole hole : overlay_.blamed) enclose(hole, "(", ")", Style::lost);
    }

    void draw_signs() {
        for (const auto& [hole, verdict] : overlay_.landings) {
            if (verdict == Verdict::winnable) put_after(hole, {glyphs_.yes, Style::safe});
            if (verdict == Verdict::lost) put_after(hole, {glyphs_.no, Style::unsafe});
        }
        for (const auto& [hole, number] : overlay_.numbers)
            put_after(hole, {std::to_string(number), Style::weight});
        for (const Hole hole : overlay_.tried) put_after(hole, {"~", Style::muted});
        for (const auto& [hole, note] : notes_) {
            if (const std::string sign = sign_of(note); !sign.empty())
                put_after(hole, {can_draw(sign, window_) ? sign : note_sign, Style::mark});
        }
    }

    /// A note's colour also gets its first letter, which shows where the shade cannot.
    void shade_colors() {
        std::map<Color, HoleSet> patches;
        for (const auto& [hole, color] : overlay_.shades) patches[color].insert(hole);
        for (const auto& [color, holes] : patches) shade(holes, look_of<Shade>(color), 1);
        for (const auto& [hole, note] : notes_) {
            if (note.color == Color::none) continue;
            if (overlay_.block.contains(hole) || overlay_.catalyst.contains(hole)) continue;
            shade({hole}, look_of<Shade>(note.color), 1);
            const auto letter = static_cast<char>(name_of(note.color).front() - 'a' + 'A');
            put_before(hole, {{letter}, look_of<Style>(note.color)});
        }
    }

    Run arrow_sign(Direction direction, bool is_head) const {
        const bool has_lost = overlay_.arrows.front().kind == Arrow::Kind::losing;
        const Style style = has_lost ? Style::lost : Style::arrow;
        const bool is_along_column = direction == Direction::up || direction == Direction::down;
        if (is_along_column && layout_.is_slanted())
            return {slanted_arrow(window_.charset, direction, is_head), style};
        const auto& signs = is_head ? glyphs_.heads : glyphs_.shafts;
        return {signs.at(static_cast<std::size_t>(direction)), style};
    }

    /// Fills what is free between two holes of a row. The head stands nearest to `to`.
    void draw_along_row(Hole from, Hole to, Direction direction, bool has_head) {
        const int left = layout_.cell_of(std::min(from, to));
        const int right = layout_.cell_of(std::max(from, to));
        for (int i = 1; i < right - left; ++i) {
            const int cell = direction == Direction::right ? right - i : left + i;
            if (canvas_.put(line_of(from), cell, arrow_sign(direction, has_head))) has_head = false;
        }
    }

    void draw_across_rows(Hole from, Hole to, Direction direction, bool has_head) {
        if (!layout_.is_airy()) {
            // There is no line between the rows, so it stands beside each peg that it leaves.
            // In ASCII a head would be too wide.
            put_after(from, arrow_sign(direction, window_.charset != Charset::ascii));
            return;
        }
        const Run sign = arrow_sign(direction, has_head);
        const int middle = (layout_.cell_of(from) + layout_.cell_of(to)) / 2;
        const int wider_by = std::max(canvas_.width_of(sign.text) - layout_.glyph_width(), 0);
        canvas_.put((line_of(from) + line_of(to)) / 2, middle - wider_by / 2, sign);
    }

    void draw_arrow(Jump jump) {
        const auto draw_half = jump.from.row() == jump.to.row() ? &BoardDrawing::draw_along_row
                                                                : &BoardDrawing::draw_across_rows;
        (this->*draw_half)(jump.from, jump.over, direction_of(jump), false);
        (this->*draw_half)(jump.over, jump.to, direction_of(jump), true);
    }

    /// Each hole, `padding` cells to either side of it, and whatever lies between two of them.
    void shade(const HoleSet& holes, Shade shade, int padding) {
        for (const Hole hole : holes) {
            const int cell = layout_.cell_of(hole);
            const auto next = hole.toward(Direction::right);
            const bool joins_next = next && holes.contains(*next);
            canvas_.shade(line_of(hole), cell - padding,
                          cell + (joins_next ? layout_.step() : layout_.glyph_width() + padding),
                          shade);
        }
        if (!layout_.is_airy() || holes.empty()) return;
        // A slanting edge goes down in half steps.
        const int reach = layout_.is_slanted() ? 1 : 0;
        const auto is_near = [&](int line, int cell) {
            return canvas_.shade_at(line, cell - reach) == shade ||
                   canvas_.shade_at(line, cell + reach) == shade;
        };
        for (int row = 1, rows = position_.rows(); row < rows; ++row) {
            const int line = layout_.line_of(row) - 1;
            for (int cell = 0; cell < layout_.width() + right_margin; ++cell) {
                if (is_near(line - 1, cell) && is_near(line + 1, cell))
                    canvas_.shade(line, cell, cell + 1, shade);
            }
        }
    }

    void shade_purge(const HoleSet& holes, Shade kind, const Run& sign) {
        shade(holes, kind, 1);
        for (const Hole hole : holes) {
            put_before(hole, sign);
            canvas_.put(line_of(hole), layout_.cell_of(hole) + layout_.glyph_width(), sign);
        }
    }

    const Position& position_;
    const Overlay& overlay_;
    const Notes& notes_;
    const Window& window_;
    const Glyphs& glyphs_;
    const BoardLayout layout_;
    Canvas canvas_;
    /// By hole: the cell after its glyph and its signs.
    std::array<int, grid_size * grid_size> ends_{};
};

}  // namespace

std::string sign_of(const Note& note) {
    return note.mark.empty() && !note.text.empty() ? note_sign : note.mark;
}

/// An editor that wraps text itself also gives each symbol of the board a cell of its own.
bool can_draw(const std::string& mark, const Window& window) {
    if (window.charset == Charset::ascii) return mark.size() == 1;
    return !window.wraps_text || !has_disputed_width(to_code_points(mark).front());
}

int full_width_of(const Position& position) {
    return BoardLayout(position, {}, false).width() + right_margin;
}

Lines draw_board(const Position& position, const Overlay& overlay, const Window& window, bool airy,
                 Part::Kind kind) {
    return BoardDrawing(position, overlay, window, airy).draw(kind);
}

}  // namespace pegd
