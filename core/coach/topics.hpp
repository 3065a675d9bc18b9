#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/board/goal.hpp"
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

/// Some are about one last peg, and do not hold for a pattern.
bool applies_to(Technique technique, const Goal& goal);
bool applies_to(Mistake mistake, const Goal& goal);

/// A few words, without a full stop.
Message name_of(Technique technique, const Goal& goal = {});
Message name_of(Mistake mistake, const Goal& goal = {});

/// A sentence or two that hold for any board with such a goal.
Message summary_of(Technique technique, const Goal& goal = {});
Message summary_of(Mistake mistake, const Goal& goal = {});

/// The message `id` or, for a pattern, `id.pattern` if the catalogue words that differently.
Message worded_for(const Goal& goal, std::string id);

}  // namespace pegd
