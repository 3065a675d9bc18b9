#include "daemon/games/catch_up.hpp"

#include "core/game/merge.hpp"

namespace pegd {
namespace {

CatchUp join(OpenGame& open, GameRecord theirs) {
    // With no stored version to compare with, merge against the unplayed puzzle.
    const GameRecord base =
        open.stored.value_or(GameRecord{Game(open.game().puzzle()), /*revision=*/-1});
    const GameRecord ours = open.record_to_save();
    CatchUp outcome;
    GameRecord next = theirs;
    if (ours.aided != base.aided) next.aided = ours.aided;
    const bool agree = ours.revision == theirs.revision && ours.game == theirs.game;
    if (ours.revision != base.revision && !agree) {
        next.revision = std::max(theirs.revision, ours.revision) + 1;
        if (auto merged = merge(base.game, ours.game, theirs.game)) {
            next.note_history.record(theirs.game, *merged);
            next.game = std::move(*merged);
        } else if (!includes(theirs.game, ours.game)) {
            outcome.set_aside = ours;
        }
    }
    open.stored = std::move(theirs);
    open.replace_record(std::move(next));
    return outcome;
}

CatchUp recover_from_loss(OpenGame& open, std::optional<GameRecord> theirs) {
    CatchUp outcome{.was_lost = true};
    if (theirs) {
        if (!includes(open.game(), theirs->game, open.record.note_history))
            outcome.set_aside = theirs;
        // Record our version as descending from theirs, so that their daemon accepts it.
        open.record.revision = std::max(open.record.revision, theirs->revision + 1);
        open.record.lineage.absorb(theirs->lineage);
    }
    open.stored = std::move(theirs);
    return outcome;
}

}  // namespace

CatchUp catch_up(OpenGame& open, GameStore& store) {
    const auto summary = store.summary(open.id);
    if (!summary) {
        return open.stored && !store.is_deleted(open.id) ? recover_from_loss(open, std::nullopt)
                                                         : CatchUp{};
    }
    if (open.stored && summary->is_of(*open.stored)) return {};
    const bool was_lost = open.stored && (summary->revision < open.stored->revision ||
                                          !summary->lineage.descends_from(open.stored->lineage));
    GameRecord theirs = store.load(open.id).value();
    return was_lost ? recover_from_loss(open, std::move(theirs)) : join(open, std::move(theirs));
}

}  // namespace pegd
