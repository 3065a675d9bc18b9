#include "core/text/puzzle_text.hpp"

#include "core/text/decoding.hpp"
#include "core/text/document.hpp"
#include "core/text/fault.hpp"
#include "core/text/standard_form.hpp"

namespace pegd {

Game read_game(std::string_view bytes, Paragraph* warnings) {
    const std::string source = text::decode(bytes);
    try {
        auto document = text::Document::parse(source);
        if (warnings != nullptr && document.may_lack_grid())
            warnings->emplace_back("text.may-lack-grid");
        return std::move(document.game);
    } catch (const TextFault& fault) {
        std::optional<TextPlace> place;
        if (fault.where) place = text::place_in(source, *fault.where);
        if (fault.limit) throw PastLimit(fault.message(), *fault.limit, place);
        throw BadPuzzle(fault.message(), place);
    }
}

std::string write_game(const Game& game) {
    // JSON doubles each backslash, so this much always fits in a message.
    constexpr std::size_t surely_short = 512 << 10;
    const std::string text = text::standard_form(game);
    return text.size() <= surely_short ? text : text::standard_form(game, text::Escapes::compact);
}

}  // namespace pegd
