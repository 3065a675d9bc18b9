#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/board/hole.hpp"

namespace pegd {

inline constexpr int max_variations = 64;
inline constexpr int max_named_variations = 48;
inline constexpr int max_variation_name_code_points = 60;

/// A line of jumps from the start that no other goes on from: a leaf of the game's tree.
struct Variation {
    int id = 0;
    std::vector<Jump> jumps;
    std::string name;
    /// Higher is later. It only decides which goes when there are too many.
    std::int64_t last_played = 0;

    /// How many jumps it shares with `line`.
    std::size_t fork_from(std::span<const Jump> line) const;
    bool starts_with(std::span<const Jump> line) const { return fork_from(line) == line.size(); }

    bool operator==(const Variation& other) const {
        return id == other.id && jumps == other.jumps && name == other.name;
    }
};

/// Every line that has been tried in a game. It knows no rule: `Game` sees that they are legal.
struct Variations {
    /// Throws `Refusal` if there is none.
    const Variation& at(int id) const;

    /// One that starts with `line`: the current one, if it does. Null if there is none.
    const Variation* through(std::span<const Jump> line) const;

    /// Sees that `line`, which is not empty, is in the tree, and gives the variation that it lies
    /// on. Past the cap, the unnamed one that was played longest ago makes room. A new one gets a
    /// new id, unless it is given its old one.
    int add(std::span<const Jump> line, std::optional<int> old_id = std::nullopt);
    void make_current(int id);

    /// An empty name takes it off. Throws `PastLimit`.
    void rename(int id, std::string name);
    void drop(int id);

    /// The jumps that have been tried after `line`.
    std::vector<Jump> next_after(std::span<const Jump> line) const;

    friend bool operator==(const Variations&, const Variations&) = default;

    /// In the order of their ids.
    std::vector<Variation> all;
    /// The one that the game's own line lies on, or 0 if there are none.
    int current = 0;
    /// An id is never used twice.
    int last_id = 0;
    /// The last to be dropped, which can be brought back.
    std::optional<Variation> dropped;
};

}  // namespace pegd
