#include "core/words/dates.hpp"

#include <algorithm>

namespace pegd {

std::string iso_date(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    const auto two_digits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(static_cast<int>(date.year())) + '-' +
           two_digits(static_cast<unsigned>(date.month())) + '-' +
           two_digits(static_cast<unsigned>(date.day()));
}

std::optional<std::chrono::year_month_day> read_iso_date(std::string_view text) {
    constexpr std::string_view form = "0000-00-00";
    const auto fits = [](char c, char wanted) {
        return wanted == '0' ? c >= '0' && c <= '9' : c == wanted;
    };
    if (!std::ranges::equal(text, form, fits)) return std::nullopt;
    const auto number = [&](std::size_t at, std::size_t digits) {
        return std::stoi(std::string(text.substr(at, digits)));
    };
    const auto date = std::chrono::year{number(0, 4)} / number(5, 2) / number(8, 2);
    return date.ok() ? std::optional(date) : std::nullopt;
}

}  // namespace pegd
