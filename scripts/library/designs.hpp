#pragma once

#include <string_view>
#include <vector>

#include "core/puzzles/grade.hpp"

namespace pegd {

/// A puzzle whose board and goal are drawn here.
struct Design {
    std::string_view name;
    std::string_view drawing;
    /// If this is given, the drawing is of the win, and such a start is generated for it.
    int pegs = 0;
    /// What that start must have. For a drawn start too large to grade, our estimate.
    int difficulty = hardest;
};

struct DesignedPack {
    std::string_view file;
    Lattice lattice;
    std::vector<Design> designs;
};

inline const std::vector<DesignedPack> designed_packs{
    // Traditional patterns on the English board.
    {"70-patterns.peg",
     Lattice::square,
     {
         {"latin-cross", "--...--/--.o.--/..ooo../...@.../...o.../--...--/--...--", 0, 2},
         {"plus", "--...--/--.o.--/...o.../.oo@oo./...o.../--.o.--/--...--", 0, 3},
         {"fireplace", "--ooo--/--ooo--/..ooo../..o*o../......./--...--/--...--", 0, 4},
         {"pyramid", "--...--/--.o.--/..ooo../.oo@oo./ooooooo/--...--/--...--", 0, 4},
         {"arrow", "--.o.--/--ooo--/.ooooo./...@.../...o.../--ooo--/--ooo--"},
         {"diamond", "--.o.--/--ooo--/.ooooo./ooo*ooo/.ooooo./--ooo--/--.o.--"},
     }},
    // Traditional boards, each full but for one hole.
    {"80-boards.peg",
     Lattice::square,
     {
         {"english", "--ooo--/--ooo--/ooooooo/ooo*ooo/ooooooo/--ooo--/--ooo--"},
         {"square6", "oooooo/o*oooo/oooooo/oooooo/oooooo/oooooo"},
         {"french", "--ooo--/-oo.oo-/ooooooo/ooooooo/ooooooo/-oo@oo-/--ooo--"},
         {"3322", "--ooo---/--ooo---/--ooo---/oooooooo/ooo*oooo/oooooooo/--ooo---/--ooo---"},
         {"diamond41",
          "----o----/---.o@---/--ooooo--/-ooooooo-/ooooooooo/-ooooooo-/--ooooo--/---ooo---/"
          "----o----"},
         {"wiegleb",
          "---ooo---/---ooo---/---ooo---/ooooooooo/oooo*oooo/ooooooooo/---ooo---/---ooo---/"
          "---ooo---"},
     }},
    {"90-triangles.peg",
     Lattice::triangular,
     {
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
    {"95-finishes.peg",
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
