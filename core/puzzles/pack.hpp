#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/board/puzzle.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// Puzzles that belong together.
struct Pack {
    std::string id;
    Message title;
    std::vector<Puzzle> puzzles;
};

/// What a pack's file holds.
struct PackFile {
    struct Entry {
        /// Its start, title, credits and notes. The file's jumps are not part of it.
        Puzzle puzzle;
        int line = 1;
        /// In a trusted pack, the jumps of a shortest win if it gives them.
        std::string_view solution;
    };

    /// A puzzle that was left out, or one that may have been misread.
    struct Problem {
        int line = 1;
        Message message;
    };

    std::vector<Entry> entries;
    std::vector<Problem> problems;
};

/// `bytes` are puzzle text with any number of puzzles. One that is bad hides no other.
///
/// The built-in packs are `trusted`: a test shows that they have no problem, so start-up need not
/// look for one, nor for the other forms of a board. That would take as long as all the rest of it.
PackFile read_pack(std::string_view bytes, bool trusted = false);

/// A title as part of a name: "The Old Mill!" gives "the-old-mill". Other scripts stay as they are.
std::string slug_of(std::string_view title);

}  // namespace pegd
