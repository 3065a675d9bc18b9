#pragma once

#include <array>
#include <string_view>

#include "core/words/message.hpp"

namespace pegd {

/// What the coach teaches. docs/coach.md describes each.
enum class Technique { count_jumps, work_backwards, same_peg, set_up, save_a_peg };

/// A losing jump is given the first of these that is proven.
enum class Mistake { diamond_peg, wrong_hole, stranded_peg, last_jump_gone, no_plan };

inline constexpr std::array all_techniques{Technique::count_jumps, Technique::work_backwards,
                                           Technique::same_peg, Technique::set_up,
                                           Technique::save_a_peg};
inline constexpr std::array all_mistakes{Mistake::diamond_peg, Mistake::wrong_hole,
                                         Mistake::stranded_peg, Mistake::last_jump_gone,
                                         Mistake::no_plan};

/// "count-jumps", "diamond-peg", and so on.
std::string_view id_of(Technique technique);
std::string_view id_of(Mistake mistake);

/// A few words, without a full stop.
Message name_of(Technique technique);
Message name_of(Mistake mistake);

/// A sentence or two that hold for any board.
Message summary_of(Technique technique);
Message summary_of(Mistake mistake);

}  // namespace pegd
