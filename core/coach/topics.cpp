#include "core/coach/topics.hpp"

#include <utility>

#include "core/words/catalogue.hpp"

namespace pegd {

std::string_view id_of(Technique technique) {
    static constexpr std::array<std::string_view, all_techniques.size()> ids{
        "count-jumps", "work-backwards", "same-peg", "set-up", "save-a-peg"};
    return ids.at(static_cast<std::size_t>(technique));
}

std::string_view id_of(Mistake mistake) {
    static constexpr std::array<std::string_view, all_mistakes.size()> ids{
        "diamond-peg", "wrong-hole", "stranded-peg", "last-jump-gone", "no-plan"};
    return ids.at(static_cast<std::size_t>(mistake));
}

bool applies_to(Technique technique, const Goal& goal) {
    return !goal.is_pattern() ||
           (technique != Technique::work_backwards && technique != Technique::save_a_peg);
}

bool applies_to(Mistake mistake, const Goal& goal) {
    return !goal.is_pattern() || mistake != Mistake::diamond_peg;
}

Message name_of(Technique technique, const Goal& goal) {
    return worded_for(goal, "topic." + std::string(id_of(technique)));
}

Message name_of(Mistake mistake, const Goal& goal) {
    return worded_for(goal, "topic." + std::string(id_of(mistake)));
}

Message summary_of(Technique technique, const Goal& goal) {
    return worded_for(goal, "topic." + std::string(id_of(technique)) + ".summary");
}

Message summary_of(Mistake mistake, const Goal& goal) {
    return worded_for(goal, "topic." + std::string(id_of(mistake)) + ".summary");
}

Message worded_for(const Goal& goal, std::string id) {
    if (goal.is_pattern()) {
        const Catalogue& words = Catalogue::english();
        if (words.has(id + ".pattern") || words.has(id + ".pattern[other]")) id += ".pattern";
    }
    return Message{std::move(id)};
}

}  // namespace pegd
