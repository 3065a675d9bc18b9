#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/board/note.hpp"

namespace pegd {

/// What a piece of text is. Each editor chooses how that looks; no meaning rests on it alone.
enum class Style : std::uint8_t {
    plain,
    title,
    heading,
    muted,
    label,
    peg,
    empty,
    target,
    target_peg,
    selected,
    landing,
    safe,
    unsafe,
    last_from,
    last_to,
    hint,
    mark,
    prompt,
    won,
    lost,
    warning,
    key,
    link,
    arrow,
    block,
    catalyst,
    weight,
    rule,
    bar,
    aided,
    track,
    red,
    yellow,
    green,
    blue,
};

/// Its name on the wire.
std::string_view name_of(Style style);

struct StartPuzzle {
    std::string name;
};

struct TakeBack {
    int count;
};

struct RunAction {
    std::string id;
    std::string argument;
};

/// What choosing a piece of text does.
using Link = std::variant<StartPuzzle, TakeBack, RunAction>;

/// A background, which lies under the styles.
enum class Shade : std::uint8_t { none, board, block, catalyst, red, yellow, green, blue };

std::string_view name_of(Shade shade);

/// What a hole is and what is going on there, for an editor that paints it.
enum class Role : std::uint8_t {
    peg,
    diamond,
    picked,
    landing,
    safe,
    unsafe,
    last_from,
    last_over,
    last_to,
    hinted,
    blamed,
    block,
    catalyst,
    tried,
    noted,
    red,
    yellow,
    green,
    blue,
};

/// The `Style`, `Shade` or `Role` of a note's colour, which must not be `none`.
template <class Look>
constexpr Look look_of(Color color) {
    return static_cast<Look>(static_cast<int>(Look::red) + static_cast<int>(color) -
                             static_cast<int>(Color::red));
}

class Roles {
public:
    void add_if(bool holds, Role role) { bits_ |= holds ? bit_of(role) : 0; }
    bool has(Role role) const { return (bits_ & bit_of(role)) != 0; }
    bool empty() const { return bits_ == 0; }
    /// As they are on the wire.
    std::vector<std::string_view> names() const;

private:
    static unsigned bit_of(Role role) { return 1U << static_cast<unsigned>(role); }

    unsigned bits_ = 0;
};

struct Arrow {
    enum class Kind : std::uint8_t { next, later, losing };

    Jump jump;
    Kind kind = Kind::next;
};

std::string_view name_of(Arrow::Kind kind);

/// A board, a paragraph or a list. Its runs point to it, so it survives wrapping, and being set
/// beside another.
struct Part {
    /// A `figure` is a page's picture of a board, whose holes cannot be played.
    enum class Kind : std::uint8_t { title, heading, paragraph, list, board, figure };

    bool is_board() const { return kind == Kind::board || kind == Kind::figure; }

    Kind kind = Kind::paragraph;
    /// What it is for, such as "instruction". May be empty.
    std::string_view role;
    /// For a caption.
    std::shared_ptr<const Part> figure;

    // For a board or a figure. The first two are in cells.
    int step = 0;
    int width = 0;
    bool has_letters_below = false;
    std::vector<Arrow> arrows;
};

using PartPointer = std::shared_ptr<const Part>;

std::string_view name_of(Part::Kind kind);

inline PartPointer new_part(Part::Kind kind, std::string_view role = "") {
    return std::make_shared<const Part>(Part{kind, role});
}

/// A stretch of one line, in one style. Its text holds no control character.
struct Run {
    std::string text;
    Style style = Style::plain;
    std::optional<Hole> hole;
    std::optional<Link> link;
    /// Null for a margin, or for what stands between two parts.
    PartPointer part;
    Shade shade = Shade::none;
    Roles roles;
};

using Line = std::vector<Run>;
using Lines = std::vector<Line>;

enum class Charset { unicode, ascii };

/// The window that a pane is drawn for, in cells. Text is fitted to it; the board is never cut.
struct Window {
    static constexpr int unbounded = 1'000'000;

    int width = unbounded;
    int height = unbounded;
    Charset charset = Charset::unicode;
    /// The cells that the editor gives to characters such as ● and ○.
    int ambiguous_width = 1;
    /// Off for an editor that wraps text itself. Then only the board is fitted to the width.
    bool wraps_text = true;
};

/// The line, with all its runs in that part.
Line in_part(Line line, const PartPointer& part);

std::string text_of(const Line& line);

/// Removes spaces from its end, unless they are shaded.
void trim_end(Line& line);

inline void append(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

}  // namespace pegd
