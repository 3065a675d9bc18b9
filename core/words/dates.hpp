#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace pegd {

/// "2026-12-25"
std::string iso_date(std::chrono::sys_days day);

/// Nothing unless the text is a real date in that form.
std::optional<std::chrono::year_month_day> read_iso_date(std::string_view text);

}  // namespace pegd
