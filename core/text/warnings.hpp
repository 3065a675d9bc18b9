#pragma once

#include <vector>

#include "core/text/document.hpp"
#include "core/text/sorted_lines.hpp"

namespace pegd::text {

/// Where a text that was read may have been meant otherwise. A reading that a release has given
/// is never taken back, so these stand where a refusal would.
std::vector<TextWarning> warnings_about(const Document& document, const SortedLines& parts,
                                        const RawBoard& raw);

}  // namespace pegd::text
