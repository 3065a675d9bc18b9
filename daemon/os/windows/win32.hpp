#pragma once

#include <windows.h>
#include <winternl.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace pegd::os {

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Empty on failure, whichever of its two ways Windows has of saying so.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

inline bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle, &mode) != 0;
}

inline std::string utf8_of(std::wstring_view text) {
    constexpr int most_bytes_a_unit = 3;
    std::string bytes(text.size() * most_bytes_a_unit, '\0');
    bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                       bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                       nullptr));
    return bytes;
}

/// Windows counts time in these, from 1601.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
inline constexpr std::chrono::seconds ticks_before_1970{11'644'473'600};

}  // namespace pegd::os
