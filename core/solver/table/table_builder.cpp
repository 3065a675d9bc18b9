// Retrograde analysis, in place. A sweep updates every tile from those a jump away, looking only at
// the groups that gained since it last did. Sweeps repeat until one gains nothing, and `pack` then
// drops the tiles that are not worth keeping.
//
// Threading: tiles are handed out in strips, and strips are sorted into levels such that no jump
// joins two strips of a level. Threads claim the strips of one level, and all finish before the
// next begins. So a tile is never read while it is written, and the table itself needs no lock: the
// mutex guards only the place that the sweeps have come to. A thread stops only between strips,
// which is why a later `build` can go on from there. Only one `build` may run at a time.

#include "core/solver/table/table_builder.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

#include "core/solver/parallel.hpp"

namespace pegd::solver {
namespace {

bool is_blank(const Tile& tile) {
    return std::ranges::all_of(tile,
                               [](const Group& group) { return group.words == Group{}.words; });
}

}  // namespace

std::size_t TableBuilder::bytes_for(const TableShape& shape) {
    return shape.tiles() * (sizeof(Tile) + sizeof(GroupSet));
}

TableBuilder::TableBuilder(TableShape shape, Block block, InstructionSet instructions)
    : shape_(std::move(shape)), rules_(shape_, instructions), block_(std::move(block)) {
    assert(block_.size() >= bytes_for(shape_));
    const std::size_t count = shape_.tiles();
    tiles_ = block_.as<Tile>().first(count);
    last_gains_ = block_.as<GroupSet>().subspan(tiles_.size_bytes() / sizeof(GroupSet), count);
    for (const HoleSet& win : shape_.key().finishes.each()) wins_.push_back(shape_.index_of(win));
    sort_into_levels();
}

void TableBuilder::sort_into_levels() {
    const std::vector<int> weights = rules_.strip_weights();
    std::vector<std::vector<std::size_t>> levels(std::reduce(weights.begin(), weights.end()) + 1);
    for (Narrow strip = 0; strip >> weights.size() == 0; ++strip) {
        int weight = 0;
        for (const int hole : BitsOf(strip)) weight += weights[hole];
        levels[weight].push_back(strip);
    }
    for (const auto& level : levels) {
        order_.insert(order_.end(), level.begin(), level.end());
        level_ends_.push_back(order_.size());
    }
}

std::optional<Table> TableBuilder::build(int threads, const Budget& budget) {
    assert(block_ && "the table has been handed over");
    run_together(order_.size() > 4 ? threads : 1, [&](int task) { sweep(budget, task == 0); });
    return settled_ ? pack(budget) : std::nullopt;
}

double TableBuilder::progress() const {
    // An estimate: most of the work is in the first five sweeps, of about nine.
    const double sweeps = sweeps_ + static_cast<double>(next_) / static_cast<double>(order_.size());
    return std::tanh(sweeps / 4);
}

void TableBuilder::sweep(const Budget& budget, bool reports) {
    double reported = 0;
    std::unique_lock lock(mutex_);
    while (!budget.is_spent()) {
        const auto strip = claim(lock);
        if (!strip) return;
        ++busy_threads_;
        lock.unlock();
        const bool gained = update(*strip);
        lock.lock();
        sweep_gained_ |= gained;
        if (--busy_threads_ == 0) level_done_.notify_all();

        if (!reports || !budget.progress || progress() < reported + 0.01) continue;
        reported = progress();
        lock.unlock();
        budget.progress(reported);
        lock.lock();
    }
}

/// The next strip to update, or none when the table is complete. A level starts only once the one
/// before is done, so no tile is read while it is written.
std::optional<std::size_t> TableBuilder::claim(std::unique_lock<std::mutex>& lock) {
    assert(lock.owns_lock());
    level_done_.wait(lock, [&] { return next_ < level_ends_[level_] || busy_threads_ == 0; });
    while (!settled_ && next_ == level_ends_[level_]) {
        if (++level_ < level_ends_.size()) continue;
        settled_ = !std::exchange(sweep_gained_, false);
        level_ = next_ = 0;
        ++sweeps_;
    }
    if (settled_) return std::nullopt;
    return order_[next_++];
}

bool TableBuilder::update(std::size_t strip) {
    const std::size_t end = std::min(tiles_.size(), (strip + 1) << strip_shift);
    bool gained = false;
    for (std::size_t tile = strip << strip_shift; tile < end; ++tile) {
        const GroupSet seeded = sweeps_ == 0 ? seed(tile) : 0;
        last_gains_[tile] = rules_.update(tiles_, last_gains_, tile, seeded);
        gained |= last_gains_[tile] != 0;
    }
    return gained;
}

/// Marks the won positions in a tile.
GroupSet TableBuilder::seed(std::size_t tile) {
    GroupSet seeded = 0;
    for (const Index index : wins_) {
        if (index >> tile_shift != tile) continue;
        const int group = static_cast<int>(index >> group_shift) % 64;
        tiles_[tile][group].words[index / 64 % 8] |= bit<Narrow>(static_cast<int>(index % 64));
        seeded |= bit<GroupSet>(group);
    }
    return seeded;
}

/// Moves the tiles worth keeping to the front, and puts their directory after them.
std::optional<Table> TableBuilder::pack(const Budget& budget) {
    assert(settled_ && busy_threads_ == 0);
    const auto directory = block_.as<Table::Slot>().last(tiles_.size());
    for (; packed_ < tiles_.size(); ++packed_) {
        if (packed_ % 256 == 0 && budget.is_spent()) return std::nullopt;
        const bool kept = shape_.keeps(packed_) && !is_blank(tiles_[packed_]);
        if (kept) tiles_[kept_++] = tiles_[packed_];
        directory[packed_] = kept ? kept_ : 0;
    }
    std::memmove(tiles_.data() + kept_, directory.data(), directory.size_bytes());
    const std::size_t size = kept_ * sizeof(Tile) + directory.size_bytes();
    block_.shrink(size);
    return Table::of(shape_, std::move(block_), size);
}

}  // namespace pegd::solver
