#pragma once

#include <span>

#include "core/board/position.hpp"
#include "core/coach/topics.hpp"

namespace pegd {

/// A technique, and a sentence on how it applies here.
struct Advice {
    Technique technique;
    Message sentence;
};

/// The most telling technique that the first jumps of a winning line show. The line must have a
/// jump. The sentence names no jump past the first `shown`.
Advice advice_on(const Position& position, std::span<const Jump> line, std::size_t shown);

}  // namespace pegd
