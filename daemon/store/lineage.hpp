#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace pegd {

/// A game's version vector: the last revision that each of its latest writers saved. After a backup
/// has been put over the store, revisions alone cannot tell a later version from a rival one.
class Lineage {
public:
    /// Skips any part of the text that it cannot read.
    static Lineage parse(std::string_view text);
    std::string text() const;

    void stamp(const std::string& writer, std::int64_t revision);
    void absorb(const Lineage& other);

    /// Also true if `earlier` is so old that this cannot be decided.
    bool descends_from(const Lineage& earlier) const;

    friend bool operator==(const Lineage&, const Lineage&) = default;

private:
    static constexpr std::size_t capacity = 8;

    std::map<std::string, std::int64_t> revisions_;
};

}  // namespace pegd
