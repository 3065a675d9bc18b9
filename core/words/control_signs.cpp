#include "core/words/control_signs.hpp"

#include <algorithm>

#include "core/words/unicode.hpp"

namespace pegd {
namespace {

constexpr char32_t number_opener = U'‹';

std::u32string sign_for(char32_t character) {
    if (character == U'\n') return U"↵";
    if (character == 0x7F) return U"␡";
    if (character < U' ') return {U'␀' + character};
    std::u32string sign{number_opener, U'U', U'+'};
    for (int shift = 12; shift >= 0; shift -= 4)
        sign += U"0123456789ABCDEF"[character >> shift & 0xF];
    return sign + U'›';
}

}  // namespace

ControlSigns ControlSigns::for_text(std::string_view text) {
    const std::u32string all = to_code_points(text);
    std::u32string characters;
    const auto add = [&](char32_t character) {
        if (characters.find(character) == characters.npos) characters += character;
    };
    for (const char32_t character : all) {
        if (is_control(character)) add(character);
    }
    // Where the text also has a sign in its own right, that needs a sign too. The list grows as it
    // is read, since the new sign may be in the text as well.
    for (std::size_t i = 0; i < characters.size(); ++i) {  // NOLINT(modernize-loop-convert)
        const char32_t start_of_sign = sign_for(characters[i]).front();
        if (all.find(start_of_sign) != all.npos) add(start_of_sign);
    }
    return {characters};
}

std::string ControlSigns::show(std::string_view text) const {
    std::u32string shown;
    for (const char32_t character : to_code_points(text)) {
        const bool has_sign = characters.find(character) != characters.npos;
        shown += has_sign ? sign_for(character) : std::u32string{character};
    }
    return to_utf8(shown);
}

std::string ControlSigns::restore(std::string_view shown) const {
    const std::u32string all = to_code_points(shown);
    std::u32string text;
    for (std::u32string_view rest = all; !rest.empty();) {
        const auto meant = std::ranges::find_if(
            characters, [&](char32_t character) { return rest.starts_with(sign_for(character)); });
        const bool is_sign = meant != characters.end();
        text += is_sign ? *meant : rest.front();
        rest.remove_prefix(is_sign ? sign_for(*meant).size() : 1);
    }
    return to_utf8(text);
}

}  // namespace pegd
