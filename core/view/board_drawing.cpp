#include "core/view/board_drawing.hpp"

#include <algorithm>

#include "core/view/glyphs.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

/// A hole's glyph, and what stands beside it, nearest first.
struct Cell {
    Run glyph;
    Line left;
    Line right;
};

constexpr int widest_pitch = 4;

/// How many half columns each row stands to the right of the line below it.
int slant_of(Lattice lattice) {
    return lattice.half_column({0, 0}) - lattice.half_column({1, 0});
}

/// From the letter a to the hole that is farthest right.
int half_columns_of(const Position& position) {
    const Lattice lattice = position.lattice;
    return lattice.extent_of(position.holes).right + slant_of(lattice) * position.rows();
}

class BoardDrawing {
public:
    BoardDrawing(const Position& position, const Overlay& overlay, const Window& window)
        : position_(position),
          overlay_(overlay),
          window_(window),
          glyphs_(glyphs_for(window.charset)),
          columns_(position.columns()),
          slant_(slant_of(position.lattice)),
          half_columns_(half_columns_of(position)),
          label_width_(position.rows() < 10 ? 2 : 3),
          glyph_width_(width_of(glyphs_.peg)),
          gap_(widest_gap_that_fits()) {}

    Line letters() const {
        std::vector<Cell> cells;
        cells.reserve(columns_);
        for (int column = 0; column < columns_; ++column) {
            const std::string letter(1, column_letter(column));
            cells.push_back({{slant_ == 0 ? letter : letter + '/', Style::label}});
        }
        Line line = line_of("", cells, 0);
        if (slant_ == 0) return line;
        // This line tells an editor how wide the board is, so it reaches as far as any hole.
        const int short_by = up_to_last_hole(gap_) - width_of(line);
        line.push_back({std::string(std::max(short_by, 0), ' ')});
        return line;
    }

    Line row(int row) const {
        std::vector<Cell> cells(columns_);
        for (int column = 0; column < columns_; ++column) {
            // A gap keeps its glyph's place, or a mark beside it could pass for a peg.
            const bool is_hole = position_.holes.contains({row, column});
            cells[column] = is_hole ? cell_for({row, column}) : Cell{{" "}};
        }
        const int indent = slant_ * (position_.rows() - row) * (glyph_width_ + gap_) / 2;
        return line_of(std::to_string(row + 1), cells, indent);
    }

private:
    int width_of(std::string_view text) const { return cell_width(text, window_.ambiguous_width); }
    int width_of(const Line& runs) const { return width_of(text_of(runs)); }

    static int first_gap(int gap) { return std::max(gap - 1, 1); }

    int up_to_last_hole(int gap) const {
        return label_width_ + 1 + first_gap(gap) + half_columns_ * (glyph_width_ + gap) / 2 +
               glyph_width_;
    }

    int widest_gap_that_fits() const {
        constexpr int after_last = 2;
        // Only an even pitch lets a row stand halfway between the columns of the next.
        const int step = 1 + slant_;
        int gap = widest_pitch - glyph_width_;
        while (gap > step && up_to_last_hole(gap) + after_last > window_.width) gap -= step;
        return gap;
    }

    Run glyph_for(Hole hole) const {
        const bool is_target = position_.goal.has_diamond(hole);
        const auto& last = overlay_.last_jump;
        if (overlay_.landings.contains(hole)) {
            return {is_target ? glyphs_.target_landing : glyphs_.landing, Style::landing};
        }
        if (!position_.pegs.contains(hole)) {
            if (is_target) return {glyphs_.target, Style::target};
            const bool just_emptied = last && (last->from == hole || last->over == hole);
            return {glyphs_.empty, just_emptied ? Style::last_from : Style::empty};
        }
        const char* const peg = is_target ? glyphs_.target_peg : glyphs_.peg;
        if (overlay_.selected == hole) return {peg, Style::selected};
        if (is_target) return {peg, Style::target_peg};
        return {peg, last && last->to == hole ? Style::last_to : Style::peg};
    }

    /// An editor that wraps text itself also gives each symbol of the board a cell of its own.
    bool can_draw(const std::string& mark) const {
        if (window_.charset == Charset::ascii) return mark.size() == 1;
        return !window_.wraps_text || !has_disputed_width(to_code_points(mark).front());
    }

    Cell cell_for(Hole hole) const {
        Cell cell{glyph_for(hole)};
        cell.glyph.hole = hole;
        const auto enclose = [&](const char* open, const char* close, Style style) {
            cell.left.push_back({open, style});
            cell.right.push_back({close, style});
        };

        const auto landing = overlay_.landings.find(hole);
        if (landing != overlay_.landings.end()) {
            // ASCII has no dot inside a diamond, so the diamond is drawn around the dot.
            if (position_.goal.has_diamond(hole) && window_.charset == Charset::ascii) {
                enclose("<", ">", Style::target);
            }
            if (landing->second != Verdict::unknown) {
                const bool safe = landing->second == Verdict::winnable;
                cell.glyph.style = safe ? Style::safe : Style::unsafe;
                cell.right.push_back({safe ? glyphs_.yes : glyphs_.no, cell.glyph.style});
            }
        } else if (overlay_.selected == hole) {
            enclose("[", "]", Style::selected);
        } else if (overlay_.pointed_at.contains(hole)) {
            enclose("(", ")", overlay_.pointer_style);
        }

        if (const auto tag = overlay_.tags.find(hole); tag != overlay_.tags.end()) {
            cell.right.push_back({tag->second, Style::hint});
        }
        auto [number, numbers_end] = overlay_.numbers.equal_range(hole);
        for (Line* side = &cell.left; number != numbers_end; ++number, side = &cell.right) {
            side->push_back({std::to_string(number->second), Style::hint});
        }
        if (overlay_.tried.contains(hole)) cell.right.push_back({"~", Style::muted});
        if (const auto mark = overlay_.marks.find(hole); mark != overlay_.marks.end()) {
            cell.right.push_back({can_draw(mark->second) ? mark->second : "^", Style::mark});
        }
        return cell;
    }

    /// Fills `width` cells between two glyphs. What does not fit is left out, farthest first; the
    /// text under the board lists it anyway.
    void append_gap(Line& line, Line after_glyph, Line before_glyph, int width) const {
        while (width_of(after_glyph) + width_of(before_glyph) > width) {
            const bool mark_gives_way =
                !after_glyph.empty() && after_glyph.back().style == Style::mark;
            const bool shorten_first = mark_gives_way || after_glyph.size() > before_glyph.size();
            (shorten_first ? after_glyph : before_glyph).pop_back();
        }
        line.insert(line.end(), after_glyph.begin(), after_glyph.end());
        line.push_back({std::string(width - width_of(after_glyph) - width_of(before_glyph), ' ')});
        line.insert(line.end(), before_glyph.rbegin(), before_glyph.rend());
    }

    Line line_of(const std::string& label, const std::vector<Cell>& cells, int indent) const {
        Line line{{std::string(label_width_ - label.size(), ' ')}, {label, Style::label}};
        line.front().starts_board_line = true;
        // One space always stays clear, so that a hint's number cannot join the row's.
        line.push_back({" "});

        Line trailing;
        int gap = first_gap(gap_) + indent;
        for (const Cell& cell : cells) {
            append_gap(line, trailing, cell.left, gap);
            line.push_back(cell.glyph);
            trailing = cell.right;
            gap = gap_ + glyph_width_ - width_of(cell.glyph.text);
        }
        line.insert(line.end(), trailing.begin(), trailing.end());
        trim_end(line);
        return line;
    }

    const Position& position_;
    const Overlay& overlay_;
    const Window& window_;
    const Glyphs& glyphs_;
    int columns_;
    int slant_;
    int half_columns_;
    int label_width_;
    int glyph_width_;
    int gap_;
};

}  // namespace

int full_width_of(const Position& position) {
    constexpr int margins = 9;
    return half_columns_of(position) * widest_pitch / 2 + margins;
}

Lines draw_board(const Position& position, const Overlay& overlay, const Window& window,
                 bool airy) {
    const BoardDrawing drawing(position, overlay, window);
    Lines lines;
    for (int row = 0, rows = position.rows(); row < rows; ++row) {
        if (airy && row > 0) lines.emplace_back();
        lines.push_back(drawing.row(row));
    }
    lines.insert(slant_of(position.lattice) == 0 ? lines.begin() : lines.end(), drawing.letters());
    return lines;
}

}  // namespace pegd
