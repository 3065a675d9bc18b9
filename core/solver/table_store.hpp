#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "core/solver/solver.hpp"

namespace pegd {

/// Keeps complete tables from one run to the next. A key is short text that says exactly which
/// table is meant. May be called from several threads at once, and never throws: a store that
/// fails only makes the engine build the table again.
class TableStore {
public:
    virtual ~TableStore() = default;

    /// How many bytes `load` would bring, if it is likely to succeed.
    virtual std::optional<std::size_t> size_of(const std::string& key) = 0;

    /// True only if `table` now holds exactly what was saved. Otherwise it may hold anything.
    virtual bool load(const std::string& key, std::span<std::byte> table, const Budget& budget) = 0;

    /// Saves all of it or nothing.
    virtual void save(const std::string& key, std::span<const std::byte> table,
                      const Budget& budget) = 0;
};

}  // namespace pegd
