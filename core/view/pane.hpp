#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/board/hole.hpp"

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

/// A stretch of one line, in one style. Its text holds no control character.
struct Run {
    std::string text;
    Style style = Style::plain;
    std::optional<Hole> hole;
    std::optional<Link> link;
    /// Set on the first run of each of the board's lines, whose columns must stay in step.
    bool starts_board_line = false;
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

/// From 0, and `end` is exclusive.
struct LineRange {
    int start = 0;
    int end = 0;
};

/// Where the board stands, with its letters, if the pane has one.
std::optional<LineRange> board_lines(const Lines& lines);

std::string text_of(const Line& line);

/// Removes spaces from its end.
void trim_end(Line& line);

inline void append(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

}  // namespace pegd
