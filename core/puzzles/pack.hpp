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
PackFile read_pack(std::string_view bytes);

/// A title as part of a name: "The Old Mill!" gives "the-old-mill". Other scripts stay as they are.
std::string slug_of(std::string_view title);

}  // namespace pegd
