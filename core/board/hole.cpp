#include "core/board/hole.hpp"

#include <algorithm>
#include <charconv>

namespace pegd {
namespace {

constexpr char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

bool Hole::is_name(std::string_view name) {
    if (name.size() < 2 || name.size() > 4) return false;
    const char letter = lower_case(name.front());
    return letter >= 'a' && letter <= 'z' &&
           std::all_of(name.begin() + 1, name.end(), [](char c) { return c >= '0' && c <= '9'; });
}

std::optional<Hole> Hole::parse(std::string_view name) {
    if (!is_name(name)) return std::nullopt;
    int number = 0;
    std::from_chars(name.data() + 1, name.data() + name.size(), number);
    return at(number - 1, lower_case(name.front()) - 'a');
}

std::string Hole::name() const {
    return column_letter(column()) + std::to_string(row() + 1);
}

}  // namespace pegd
