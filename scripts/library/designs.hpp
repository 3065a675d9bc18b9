#pragma once

#include <string_view>
#include <vector>

#include "core/board/lattice.hpp"

namespace pegd {

/// A puzzle whose board and goal are drawn here.
struct Design {
    std::string_view name;
    /// If given, the drawing is of the win, and a start with this many pegs is generated for it.
    /// With 0, the drawing is the start.
    int pegs;
    std::string_view drawing;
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
         {"lesson-triangle", 0, "o/oo/.o./*..."},
         {"wedge-1", 4, "./../.../.@.."},
         {"wedge-2", 5, "./../@../...."},
         {"trapezium-1", 5, ".@./..../....."},
         {"rhombus-1", 6, "..../..../..../@..."},
         {"triangle-1", 6, "@/../.../..../....."},
         {"star-1", 7, "-@/..../-.../-..../---."},
         {"trapezium-2", 7, ".../..../..@.."},
         {"hexagon-1", 7, ".../..../..@../-..../--..."},
         {"triangle-2", 8, "./../.../..../..@.."},
         {"rhombus-2", 9, "@.../..../..../...."},
         {"hexagon-2", 10, ".@./..../..-../-..../--..."},
         {"triangle-3", 11, "./../.@./..../....."},
         {"hexagon-3", 12, "@../..../...../-..../--..."},
         {"triangle", 0, "*/oo/ooo/oooo/ooooo"},
         {"triangle21", 0, "*/oo/ooo/oooo/ooooo/oooooo"},
     }},
    {"95-finishes.pack",
     Lattice::square,
     {
         {"lesson-pattern", 0, "@o../..oo/..o*"},
         {"side-by-side", 5, "..../.@@./...."},
         {"bookends", 6, "...../@...@/....."},
         {"three-in-a-row", 7, "...../.@@@./....."},
         {"far-corners", 7, "@.../..../..../...@"},
         {"block", 9, "..../.@@./.@@./...."},
         {"diagonal", 9, "@.../.@../..@./...@"},
         {"compass", 10, "-...-/..@../.@.@./..@../-...-"},
         {"three-peaks", 10, "--@--/-...-/...../@...@"},
         {"smile", 12, "...../.@.@./...../.@@@./-...-"},
         {"five-dots", 12, "...../.@.@./..@../.@.@./....."},
         {"four-corners", 12, "@...@/...../...../@...@"},
         {"two-gates", 11, "-.@.-/...../..-../...../-.@.-"},
         {"three-posts", 12, "...../...../@.@.@/...../....."},
     }},
};

}  // namespace pegd
