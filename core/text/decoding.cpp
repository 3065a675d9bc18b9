#include "core/text/decoding.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "core/text/scanning.hpp"
#include "core/words/unicode.hpp"

namespace pegd::text {
namespace {

[[noreturn]] void refuse_after(std::string_view good_part) {
    throw BadPuzzle(Message{"text.bad-encoding"},
                    place_in(good_part, good_part.substr(good_part.size())));
}

/// Without a mark, UTF-16 gives itself away by the zero half of each ASCII character.
std::optional<std::endian> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
    if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
    std::size_t zeros = 0;
    std::size_t odd_zeros = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        zeros += bytes[i] == '\0';
        odd_zeros += bytes[i] == '\0' && i % 2 == 1;
    }
    if (zeros == 0 || bytes.size() % 2 == 1) return std::nullopt;
    const bool one_sided = std::max(odd_zeros, zeros - odd_zeros) * 4 > zeros * 3;
    if (!one_sided || (zeros * 4 < bytes.size() && is_utf8(bytes))) return std::nullopt;
    return odd_zeros * 2 > zeros ? std::endian::little : std::endian::big;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return order == std::endian::big ? first << 8 | second : second << 8 | first;
    };
    const auto is_lead = [](char32_t unit) { return (unit & 0xFC00) == 0xD800; };
    const auto is_trail = [](char32_t unit) { return (unit & 0xFC00) == 0xDC00; };

    std::u32string text;
    std::size_t at = unit_at(0) == 0xFEFF ? 2 : 0;
    for (; at + 1 < bytes.size(); at += 2) {
        char32_t unit = unit_at(at);
        if (is_lead(unit) && at + 3 < bytes.size() && is_trail(unit_at(at + 2))) {
            at += 2;
            unit = 0x10000 + ((unit & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
        } else if (is_lead(unit) || is_trail(unit)) {
            break;
        }
        text += unit;
    }
    if (at != bytes.size()) refuse_after(to_utf8(text));
    return to_utf8(text);
}

std::string from_utf8(std::string_view bytes) {
    constexpr std::string_view mark = "\uFEFF";
    if (bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
    std::string mended = to_utf8(to_code_points(bytes));
    if (mended == bytes) return mended;
    const auto difference = std::ranges::mismatch(bytes, mended).in1 - bytes.begin();
    refuse_after(std::string_view(mended).substr(0, mended.rfind("\uFFFD", difference)));
}

}  // namespace

std::string decode(std::string_view bytes) {
    const auto order = utf16_order(bytes);
    return order ? from_utf16(bytes, *order) : from_utf8(bytes);
}

}  // namespace pegd::text
