#pragma once

#include <span>
#include <string_view>

namespace pegd {

/// A data file that the build compiled in (scripts/cmake/Embed.cmake).
struct EmbeddedFile {
    std::string_view name;
    std::string_view content;
};

}  // namespace pegd
