#pragma once

#include <string_view>

#include "core/view/pane.hpp"

namespace pegd {

/// A grid of screen cells. What is put on it first keeps its place, so the order of drawing decides
/// what is left out where room is short.
class Canvas {
public:
    Canvas(int lines, int width, int ambiguous_width)
        : width_(width),
          ambiguous_width_(ambiguous_width),
          cells_(static_cast<std::size_t>(lines) * width) {}

    int width_of(std::string_view text) const;

    /// False, and nothing is drawn, unless all the cells that `run` needs are free.
    bool put(int line, int cell, Run run);

    /// From `start` up to `end`.
    void shade(int line, int start, int end, Shade shade);
    Shade shade_at(int line, int cell) const;

    /// Each line has at least one run, so that it is known to be in the part.
    Lines lines(const PartPointer& part) &&;

private:
    struct Cell {
        static constexpr int free = -1;
        static constexpr int covered = -2;

        /// The index of the run that starts here.
        int run = free;
        Shade shade = Shade::none;
    };

    Cell& at(int line, int cell) { return cells_[line * width_ + cell]; }

    int width_;
    int ambiguous_width_;
    std::vector<Cell> cells_;
    std::vector<Run> runs_;
};

}  // namespace pegd
