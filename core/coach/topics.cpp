#include "core/coach/topics.hpp"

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

Message name_of(Technique technique) {
    return Message{"topic." + std::string(id_of(technique))};
}

Message name_of(Mistake mistake) {
    return Message{"topic." + std::string(id_of(mistake))};
}

Message summary_of(Technique technique) {
    return Message{name_of(technique).id + ".summary"};
}

Message summary_of(Mistake mistake) {
    return Message{name_of(mistake).id + ".summary"};
}

}  // namespace pegd
