#include "core/text/puzzle_text.hpp"

#include "core/text/decoding.hpp"
#include "core/text/document.hpp"
#include "core/text/fault.hpp"
#include "core/text/standard_form.hpp"

namespace pegd {
namespace {

/// Calls `read` with the text of `bytes`, and turns its fault into a refusal with a place.
auto read_placing_faults(std::string_view bytes, auto read) {
    const std::string source = text::decode(bytes);
    try {
        return read(source);
    } catch (const TextFault& fault) {
        fault.refuse(source);
    }
}

}  // namespace

Game read_game(std::string_view bytes, Paragraph* warnings) {
    return read_placing_faults(bytes, [&](std::string_view source) {
        auto document = text::Document::parse_with_credits(source);
        for (auto& warning : document.warnings) {
            if (warnings != nullptr) warnings->push_back(std::move(warning.message));
        }
        return std::move(document.game);
    });
}

Position read_board(std::string_view bytes) {
    return read_placing_faults(bytes, text::Document::parse_board);
}

std::string write_game(const Game& game) {
    // JSON doubles each backslash, so this much always fits in a message.
    constexpr std::size_t surely_short = 512 << 10;
    const std::string text = text::standard_form(game);
    return text.size() <= surely_short ? text : text::standard_form(game, text::Escapes::compact);
}

}  // namespace pegd
