#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/solver/budget.hpp"

namespace pegd {

/// Keeps complete tables from one run to the next. A key is short text that says exactly which
/// table is meant. May be called from several threads at once, and never throws: a store that
/// fails only makes the engine build the table again.
class TableStore {
public:
    /// Tells others who share the store that a table is on its way, for as long as it lasts.
    struct Claim {
        virtual ~Claim() = default;
    };

    virtual ~TableStore() = default;

    /// Waits for any other claim on the table to end. Null if the budget ran out, or if the store
    /// has no claims.
    virtual std::unique_ptr<Claim> claim(const std::string& /*key*/, const Budget& /*budget*/) {
        return nullptr;
    }

    /// How many bytes `load` would bring, if it is likely to succeed.
    virtual std::optional<std::size_t> size_of(const std::string& key) = 0;

    /// True only if `table` now holds exactly what was saved. Otherwise it may hold anything.
    virtual bool load(const std::string& key, std::span<std::byte> table, const Budget& budget) = 0;

    /// Saves all of it or nothing.
    virtual void save(const std::string& key, std::span<const std::byte> table,
                      const Budget& budget) = 0;
};

}  // namespace pegd
