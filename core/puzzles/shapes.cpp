#include "core/puzzles/shapes.hpp"

#include <algorithm>

#include "core/puzzles/drawing.hpp"

namespace pegd {
namespace {

enum Lie { upright, any_way };

struct Drawing {
    std::string_view id;
    Lie lie;
    std::string_view rows;
};

constexpr Drawing drawings[] = {
    {"bar", any_way, "ooooooo"},
    {"ring", upright, "ooo/o-o/ooo"},
    {"tile", upright, "ooo/ooo/ooo"},
    {"cross", upright, "--o--/--o--/ooooo/--o--/--o--"},
    {"hill", upright, "--o--/-ooo-/ooooo"},
    {"ribbon", any_way, "ooooo/ooooo"},
    {"steps", any_way, "o---/oo--/ooo-/oooo"},
    {"hut", upright, "-o-/ooo/ooo/ooo"},
    {"bowl", upright, "ooooo/ooooo/-ooo-"},
    {"umbrella", upright, "-ooo-/ooooo/--o--/--o--"},
    {"letter-e", upright, "ooo/o--/ooo/o--/ooo"},
    {"letter-s", upright, "ooo/o--/ooo/--o/ooo"},
    {"letter-a", upright, "ooo/o-o/ooo/o-o/o-o"},
    {"brick", any_way, "oooo/oooo/oooo"},
    {"button", upright, "-oo-/oooo/oooo/-oo-"},
    {"ladder", upright, "o-o/ooo/o-o/ooo/o-o"},
    {"slope", any_way, "--oooo/-oooo-/oooo--"},
    {"chain", any_way, "ooo/o-o/ooo/o-o/ooo"},
    {"gem", upright, "--o--/-ooo-/ooooo/-ooo-/--o--"},
    {"comb", upright, "ooooo/ooooo/o-o-o"},
    {"anchor", upright, "--o--/-ooo-/o-o-o/o-o-o/ooooo"},
    {"flag", upright, "oooo/oooo/oooo/o---/o---"},
    {"wave", any_way, "ooo--/oooo-/-oooo/--ooo"},
    {"banner", any_way, "ooooo/ooooo/ooooo"},
    {"staircase", any_way, "o----/oo---/ooo--/oooo-/ooooo"},
    {"dart", any_way, "--o--/-ooo-/ooooo/-ooo-/-ooo-"},
    {"box", upright, "oooo/oooo/oooo/oooo"},
    {"frame", upright, "ooooo/o---o/o---o/o---o/ooooo"},
    {"mountain", upright, "---o---/--ooo--/-ooooo-/ooooooo"},
    {"arch", upright, "-ooo-/ooooo/oo-oo/oo-oo"},
    {"boat", upright, "---o---/--ooo--/ooooooo/-ooooo-"},
    {"mask", upright, "ooooo/o-o-o/ooooo/-ooo-"},
    {"letter-l", upright, "oo---/oo---/oo---/ooooo/ooooo"},
    {"hourglass", upright, "ooooo/-ooo-/--o--/-ooo-/ooooo"},
    {"bell", upright, "--o--/-ooo-/-ooo-/ooooo/ooooo"},
    {"goblet", upright, "ooooo/ooooo/-ooo-/--o--/-ooo-"},
    {"pinwheel", any_way, "-oo--/-oooo/ooooo/oooo-/--oo-"},
    {"twins", any_way, "ooo--/ooo--/ooooo/--ooo/--ooo"},
    {"glasses", upright, "ooo-ooo/o-ooo-o/ooo-ooo"},
    {"lamp", upright, "---o---/---o---/ooooooo/-ooooo-/--ooo--"},
    {"house", upright, "--o--/-ooo-/ooooo/ooooo/oo-oo"},
    {"tree", upright, "--o--/-ooo-/ooooo/-ooo-/ooooo/--o--"},
    {"crown", upright, "o-o-o/ooooo/ooooo/ooooo"},
    {"bridge", upright, "ooooooo/ooooooo/oo---oo"},
    {"rocket", upright, "--o--/-ooo-/-ooo-/ooooo/ooooo/o-o-o"},
    {"wall", upright, "oooooo/oooooo/oooooo"},
    {"letter-t", upright, "oooooo/oooooo/--oo--/--oo--/--oo--"},
    {"letter-u", upright, "oo-oo/oo-oo/ooooo/ooooo"},
    {"mushroom", upright, "-ooo-/ooooo/ooooo/-ooo-/-ooo-"},
    {"shield", upright, "ooooo/ooooo/ooooo/-ooo-/--o--"},
    {"leaf", any_way, "ooo--/oooo-/ooooo/-oooo/--ooo"},
    {"carpet", any_way, "ooooo/ooooo/ooooo/ooooo"},
    {"wheel", upright, "-ooo-/ooooo/oo-oo/ooooo/-ooo-"},
    {"crossroads", upright, "--oo--/--oo--/oooooo/oooooo/--oo--/--oo--"},
    {"heart", upright, "-oo-oo-/ooooooo/-ooooo-/--ooo--/---o---"},
    {"spool", any_way, "oo--oo/oooooo/oooooo/oo--oo"},
    {"letter-c", upright, "-oooo/ooooo/oo---/ooooo/-oooo"},
    {"letter-h", upright, "oo-oo/oo-oo/ooooo/oo-oo/oo-oo"},
    {"window", upright, "ooooo/o-o-o/ooooo/o-o-o/ooooo"},
    {"moon", upright, "-ooo-/ooooo/ooooo/ooooo/-ooo-"},
    {"butterfly", upright, "ooo-ooo/-ooooo-/--ooo--/-ooooo-/ooo-ooo"},
    {"castle", upright, "o-o-o/ooooo/ooooo/oo-oo/oo-oo"},
    {"sail", any_way, "o-----/oo----/ooo---/oooo--/ooooo-/oooooo"},
    {"fish", upright, "-ooo--o/ooooooo/ooooooo/-ooo--o"},
    {"courtyard", upright, "ooooo/ooooo/oo-oo/ooooo/ooooo"},
    {"lantern", upright, "--oo--/-oooo-/oooooo/oooooo/-oooo-/--oo--"},
    {"kite", upright, "---o---/--ooo--/-ooooo-/ooooooo/-ooooo-/--ooo--/---o---"},
    {"field", upright, "ooooo/ooooo/ooooo/ooooo/ooooo"},
};

Shape shape_from(const Drawing& drawing) {
    const Position drawn = read_drawing(drawing.rows);
    Shape shape{drawing.id, {drawn.holes}};
    if (drawing.lie == upright) return shape;
    for (const Position& image : images_of(drawn)) {
        if (std::ranges::count(shape.boards, image.holes) == 0) shape.boards.push_back(image.holes);
    }
    return shape;
}

}  // namespace

const std::vector<Shape>& shapes() {
    static const std::vector<Shape> all = [] {
        std::vector<Shape> drawn;
        for (const Drawing& drawing : drawings) drawn.push_back(shape_from(drawing));
        return drawn;
    }();
    return all;
}

const Shape* shape_of(const Position& position) {
    if (position.lattice != Lattice{}) return nullptr;
    for (const Shape& shape : shapes()) {
        if (std::ranges::count(shape.boards, position.holes) != 0) return &shape;
    }
    return nullptr;
}

std::vector<Position> images_of(const Position& position) {
    std::vector<Position> images;
    for (const Symmetry& turned : position.lattice.symmetries_of(position.holes)) {
        images.push_back({turned(position.holes), turned(position.pegs),
                          Goal{turned(position.goal.diamonds())}, position.lattice});
    }
    return images;
}

}  // namespace pegd
