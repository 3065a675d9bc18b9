#include "core/puzzles/tally.hpp"

namespace pegd {

Tally Tally::of_library(const Library& library, const Achievements& won) {
    Tally tally;
    for (const Pack& pack : library.packs) tally.add(pack.puzzles, won);
    return tally;
}

Tally& Tally::add(std::span<const Puzzle> puzzles, const Achievements& won) {
    for (const Puzzle& puzzle : puzzles) {
        ++total;
        const Best* const best = won.best_for(puzzle);
        if (best == nullptr) continue;
        ++solved;
        if (best->unaided) ++unaided;
        if (puzzle.par && best->moves <= *puzzle.par) ++at_par;
    }
    return *this;
}

Message Tally::sentence() const {
    return Message{"progress.solved"}
        .with("total", total)
        .with("solved", solved)
        .with("unaided", unaided)
        .with("par", at_par);
}

bool Standings::is_at_par(const Puzzle& puzzle) const {
    return Tally().add({&puzzle, 1}, won).at_par > 0;
}

std::vector<Message> Standings::words_for(const Puzzle& puzzle) const {
    std::vector<Message> words;
    const Best* const best = won.best_for(puzzle);
    if (best != nullptr) words.emplace_back("word.solved");
    if (is_at_par(puzzle)) words.emplace_back("list.at-par");
    if (best != nullptr && !best->unaided) words.emplace_back("list.with-help");
    if (is_under_way(puzzle)) words.emplace_back("list.under-way");
    return words;
}

Paragraph progress_report(const Library& library, const Achievements& won,
                          std::chrono::sys_days today) {
    return {Tally::of_library(library, won).sentence(),
            Message{"progress.streak"}.with("count", won.streak(today))};
}

}  // namespace pegd
