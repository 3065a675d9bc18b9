#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/board/note.hpp"
#include "core/board/position.hpp"

namespace pegd {

inline constexpr int max_variations = 1000;
inline constexpr int max_variation_name_code_points = 60;

/// A line of jumps from the start. Playing on from its end makes it longer, and leaving it anywhere
/// else starts another. One that is restored, or read from a file, may be the start of another.
struct Variation {
    int id = 0;
    std::vector<Jump> jumps;
    std::string name;
    /// Higher is later. It only decides which goes when there are too many.
    std::int64_t last_played = 0;

    /// How many jumps it shares with `line`.
    std::size_t fork_from(std::span<const Jump> line) const;
    bool starts_with(std::span<const Jump> line) const { return fork_from(line) == line.size(); }
    Position end_from(Position start) const;
    bool wins_from(const Position& start) const;

    bool operator==(const Variation& other) const {
        return id == other.id && jumps == other.jumps && name == other.name;
    }
};

struct DroppedVariation {
    Variation variation;
    /// It went to make room, and not because the player asked.
    bool was_crowded_out = false;

    friend bool operator==(const DroppedVariation&, const DroppedVariation&) = default;
};

/// Every line that has been tried in a game. `Game` sees that they are legal from its `start`.
struct Variations {
    /// Throws `Refusal` if there is none.
    const Variation& at(int id) const;

    /// One that starts with `line`: the current one, if it does. Null if there is none.
    const Variation* through(std::span<const Jump> line) const;

    /// Sees that `line`, which is not empty, lies on a variation, and gives that one's id.
    int extend(std::span<const Jump> line, const Position& start);

    /// Adds a variation as it is, with a new id if it has none. If the game is full, it drops the
    /// one played longest ago that has no name, no note of its own and no win, or else throws
    /// `PastLimit`.
    int insert(Variation variation, const Position& start);

    void make_current(int id);

    /// An empty name takes it off. Throws `PastLimit`.
    void rename(int id, std::string name);

    void drop(int id) { drop(id, false); }
    /// Brings back the variation that was dropped last, and gives its id.
    int undrop(const Position& start);

    /// Whether `line` lies only on variations that have been dropped.
    bool is_dropped(std::span<const Jump> line) const;

    /// The jumps that have been tried after `line`.
    std::vector<Jump> next_after(std::span<const Jump> line) const;

    friend bool operator==(const Variations&, const Variations&) = default;

    /// In the order of their ids.
    std::vector<Variation> all;
    /// The one that the game's own line lies on, or 0 if there are none.
    int current = 0;
    /// An id is never used twice.
    int last_id = 0;
    /// In the order in which they were dropped.
    std::vector<DroppedVariation> dropped;
    /// A note outlasts its line, so it is there again when that is restored or played anew.
    JumpNotes notes;

private:
    void drop(int id, bool is_crowded_out);
    void remember_dropped(DroppedVariation gone);
    void make_room(const Position& start);
};

}  // namespace pegd
