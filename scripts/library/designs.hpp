#pragma once

#include <string_view>
#include <vector>

#include "core/board/lattice.hpp"

namespace pegd {

/// A puzzle whose board and goal are drawn here.
struct Design {
    std::string_view name;
    std::string_view drawing;
    /// If these are given, the drawing is of the win, and such a start is generated for it.
    int pegs = 0;
    int difficulty = 0;
};

struct DesignedPack {
    std::string_view file;
    Lattice lattice;
    std::vector<Design> designs;
};

inline const std::vector<DesignedPack> designed_packs{
    {"90-triangles.pack",
     Lattice::triangular,
     {
         {"lesson-triangle", "o/*o/.o./o..."},
         {"wedge-1", "./../@../....", 4, 1},
         {"wedge-2", "./../@../....", 5, 2},
         {"trapezium-1", ".@./..../.....", 5, 2},
         {"rhombus-1", "..../..../..../@...", 6, 2},
         {"triangle-1", "@/../.../..../.....", 6, 3},
         {"star-1", "-@/..../-.../-..../---.", 7, 3},
         {"trapezium-2", ".../..../..@..", 7, 3},
         {"hexagon-1", ".../..../..@../-..../--...", 7, 3},
         {"triangle-2", "./../.../..../..@..", 8, 4},
         {"rhombus-2", "@.../..../..../....", 9, 4},
         {"hexagon-2", ".@./..../...../-..../--...", 10, 4},
         {"triangle-3", "./../.@./..../.....", 11, 5},
         {"hexagon-3", "@../..../...../-..../--...", 12, 5},
         {"triangle", "*/oo/ooo/oooo/ooooo"},
         {"triangle21", "*/oo/ooo/oooo/ooooo/oooooo"},
     }},
    {"95-finishes.pack",
     Lattice::square,
     {
         {"lesson-pattern", "@o../..oo/..o*"},
         {"side-by-side", "..../.@@./..../....", 5, 1},
         {"bookends", "@...@/...../.....", 6, 2},
         {"three-in-a-row", "...../.@@@./...../.....", 7, 2},
         {"far-corners", "@.../..../..../...@", 7, 2},
         {"block", "..../..../.@@./.@@./..../....", 9, 3},
         {"diagonal", "@.../.@../..@./...@", 9, 3},
         {"compass", "-...-/..@../.@.@./..@../-...-", 10, 3},
         {"three-peaks", "--@--/-...-/...../@...@", 10, 3},
         {"smile", ".@.@./...../@...@/.@@@./.....", 12, 4},
         {"five-dots", "@...@/...../..@../...../@...@", 12, 4},
         {"four-corners", "@...@/...../...../@...@", 12, 4},
         {"two-gates", "-.@.-/...../...../...../-.@.-", 11, 5},
         {"three-posts", "...../...../@.@.@/...../.....", 12, 5},
     }},
};

}  // namespace pegd
