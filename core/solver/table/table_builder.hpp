#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "core/solver/table/table.hpp"
#include "core/solver/table/tile_rules.hpp"

namespace pegd::solver {

/// Builds a table by undoing jumps. It marks the finishes, then sweeps over the tiles, marking each
/// position from which a jump leads to a marked one, until a sweep marks nothing. By induction on
/// the number of pegs, exactly the winnable positions are then marked.
class TableBuilder {
public:
    /// The size of the block that it needs. The finished table is smaller.
    static std::size_t bytes_for(const TableShape& shape);

    TableBuilder(TableShape shape, Block block, InstructionSet instructions);

    /// Nothing if the budget ran out. The next call then goes on from there.
    std::optional<Table> build(int threads, const Budget& budget);

private:
    void sort_into_levels();
    double progress() const;
    void sweep(const Budget& budget, bool reports);
    std::optional<std::size_t> claim(std::unique_lock<std::mutex>& lock);
    bool update(std::size_t strip);
    GroupSet seed(std::size_t tile);
    std::optional<Table> pack(const Budget& budget);

    const TableShape shape_;
    const TileRules rules_;
    /// The indices of the won positions.
    std::vector<Index> wins_;
    Block block_;
    std::span<Tile> tiles_;
    /// The groups that gained at each tile's last update. Every other tile is updated exactly once
    /// before the next, and so hears of them.
    std::span<GroupSet> last_gains_;
    /// The strips from light to heavy. No jump joins two of a level.
    std::vector<std::size_t> order_;
    std::vector<std::size_t> level_ends_;

    /// Guards the place that the sweeps have come to.
    std::mutex mutex_;
    std::condition_variable level_done_;
    int sweeps_ = 0;
    std::size_t level_ = 0;
    std::size_t next_ = 0;
    int busy_threads_ = 0;
    bool sweep_gained_ = false;
    bool settled_ = false;

    /// How many tiles `pack` has looked at, and kept.
    std::size_t packed_ = 0;
    Table::Slot kept_ = 0;
};

}  // namespace pegd::solver
