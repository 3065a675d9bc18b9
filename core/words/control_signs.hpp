#pragma once

#include <string>
#include <string_view>

namespace pegd {

/// Shows the control characters of one text as printable signs, and turns those signs back.
///
/// An editor may type a prompt's value as keys, so a control character there could run a command.
/// A line break is shown as ↵, an ASCII control as its picture, such as ␒, and any other as its
/// number, such as ‹U+202E›. A sign stands for a character only if the text had that character, so
/// a player can still type ↵ into an ordinary note.
struct ControlSigns {
    static ControlSigns for_text(std::string_view text);

    std::string show(std::string_view text) const;
    std::string restore(std::string_view shown) const;

    /// The characters that have a sign, each once.
    std::u32string characters;
};

}  // namespace pegd
