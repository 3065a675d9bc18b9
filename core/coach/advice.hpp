#pragma once

#include <span>

#include "core/coach/purges.hpp"
#include "core/coach/topics.hpp"

namespace pegd {

/// A technique, and a sentence on how it applies here.
struct Advice {
    Technique technique;
    Message sentence;
};

/// The most telling technique that the first jumps of a winning line show, if they show any. The
/// line must have a jump. The sentence names no jump past the first `shown`.
std::optional<Advice> advice_on(const Position& position, std::span<const Jump> line,
                                std::size_t shown);

/// What one of the first `shown` of `jumps` does for the purge that follows them all: it leaves a
/// hole as the purge needs it, and no later jump touches that hole. Nothing if none does.
std::optional<Message> say_how_it_prepares(std::span<const Jump> jumps, std::size_t shown,
                                           const Purge& purge);

}  // namespace pegd
