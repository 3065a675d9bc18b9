#include "core/text/decoding.hpp"

#include <algorithm>
#include <locale>

#include "core/text/scanning.hpp"
#include "core/words/unicode.hpp"

namespace pegd::text {
namespace {

[[noreturn]] void refuse_after(std::string_view good_part) {
    throw BadPuzzle(Message{"text.bad-encoding"},
                    place_in(good_part, good_part.substr(good_part.size())));
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t i = 0; i < 2 * units.size(); ++i)
        units[i / 2] |= static_cast<unsigned char>(bytes[i]) << (i % 2 != is_big_endian ? 8 : 0);
    std::u8string utf8(3 * units.size(), 0);
    std::mbstate_t state{};
    const char16_t* read = units.data();
    char8_t* written = utf8.data();
    std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .out(state, read, read + units.size(), read, written, written + utf8.size(), written);
    std::string text(utf8.data(), written);
    if (2 * (read - units.data()) != std::ssize(bytes)) refuse_after(text);
    return text;
}

std::string from_utf8(std::string_view bytes) {
    if (std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; }))
        return std::string(bytes);
    std::string mended = to_utf8(to_code_points(bytes));
    if (mended == bytes) return mended;
    const auto difference = std::ranges::mismatch(bytes, mended).in1 - bytes.begin();
    refuse_after(std::string_view(mended).substr(0, mended.rfind("\uFFFD", difference)));
}

}  // namespace

std::string decode(std::string_view bytes) {
    const bool is_big_endian = bytes.starts_with("\xFE\xFF");
    std::string text = is_big_endian || bytes.starts_with("\xFF\xFE")
                           ? from_utf16(bytes.substr(2), is_big_endian)
                           : from_utf8(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0));
    // UTF-32, and UTF-16 without its mark, can pass for text that is full of zero bytes.
    if (text.find('\0') < 2) refuse_after("");
    return text;
}

}  // namespace pegd::text
