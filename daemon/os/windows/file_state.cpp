#include "daemon/os/file_state.hpp"

#include "daemon/os/windows/win32.hpp"

namespace pegd::os {

FileState file_state(const std::filesystem::path& path) {
    // A folder's entry for a file lags while the file is open, so this asks the file itself.
    constexpr DWORD hinder_nobody = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const Handle file =
        owned(::CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, hinder_nobody, nullptr,
                            OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    if (!file || ::GetFileInformationByHandle(file.get(), &facts) == 0 ||
        ::GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) == 0) {
        return {};
    }
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
    const auto time_of = [](LARGE_INTEGER time) {
        // A file system that does not keep a time gives 0.
        return FileState::Time(std::max(Ticks(time.QuadPart) - ticks_before_1970, Ticks(0)));
    };
    return {
        .identity = {facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow)},
        .size = static_cast<std::int64_t>(joined(facts.nFileSizeHigh, facts.nFileSizeLow)),
        .modified = time_of(times.LastWriteTime),
        .changed = time_of(times.ChangeTime)};
}

}  // namespace pegd::os
