#include "daemon/store/lineage.hpp"

#include <algorithm>
#include <charconv>

#include "core/words/strings.hpp"

namespace pegd {
namespace {

constexpr auto by_revision = [](const auto& entry) { return entry.second; };

}  // namespace

Lineage Lineage::parse(std::string_view text) {
    Lineage lineage;
    for (const std::string_view entry : split(text, ' ')) {
        const std::size_t colon = entry.find(':');
        if (colon == std::string_view::npos) continue;
        std::int64_t revision = 0;
        std::from_chars(entry.data() + colon + 1, entry.data() + entry.size(), revision);
        lineage.stamp(std::string(entry.substr(0, colon)), revision);
    }
    return lineage;
}

std::string Lineage::text() const {
    std::string text;
    for (const auto& [writer, revision] : revisions_) {
        text.append(text.empty() ? "" : " ").append(writer + ':' + std::to_string(revision));
    }
    return text;
}

void Lineage::stamp(const std::string& writer, std::int64_t revision) {
    revisions_[writer] = std::max(revisions_[writer], revision);
    if (revisions_.size() > capacity)
        revisions_.erase(std::ranges::min_element(revisions_, {}, by_revision));
}

void Lineage::absorb(const Lineage& other) {
    for (const auto& [writer, revision] : other.revisions_) stamp(writer, revision);
}

bool Lineage::descends_from(const Lineage& earlier) const {
    const std::int64_t forgotten =
        revisions_.size() < capacity
            ? -1
            : std::ranges::min_element(revisions_, {}, by_revision)->second;
    return std::ranges::all_of(earlier.revisions_, [&](const auto& entry) {
        const auto ours = revisions_.find(entry.first);
        return entry.second <= (ours == revisions_.end() ? forgotten : ours->second);
    });
}

}  // namespace pegd
