#include "daemon/store/disk_waits.hpp"

#include <sqlite3.h>

#include <new>

namespace pegd::sqlite {
namespace {

thread_local std::mutex* held_mutex = nullptr;

sqlite3_vfs& system_files() {
    static sqlite3_vfs& files = *sqlite3_vfs_find(nullptr);
    return files;
}

/// It is kept just after the system's own record of an open file.
struct FileMethods {
    sqlite3_io_methods ours;
    const sqlite3_io_methods* systems;
};

int sync_file(sqlite3_file* file, int flags) {
    const DiskWait wait;
    return reinterpret_cast<const FileMethods*>(file->pMethods)->systems->xSync(file, flags);
}

int open_file(sqlite3_vfs* /*ours*/, const char* name, sqlite3_file* file, int flags,
              int* granted) {
    const int status = system_files().xOpen(&system_files(), name, file, flags, granted);
    if (status != SQLITE_OK) return status;
    void* const room = reinterpret_cast<char*>(file) + system_files().szOsFile;
    auto* const methods = new (room) FileMethods{*file->pMethods, file->pMethods};
    methods->ours.xSync = sync_file;
    file->pMethods = &methods->ours;
    return status;
}

/// Deleting the journal syncs its folder.
int delete_file(sqlite3_vfs* /*ours*/, const char* name, int syncs_folder) {
    const DiskWait wait;
    return system_files().xDelete(&system_files(), name, syncs_folder);
}

}  // namespace

const char* file_system_with_waits() {
    static sqlite3_vfs files = [] {
        sqlite3_vfs ours = system_files();
        ours.zName = "pegd";
        ours.szOsFile += sizeof(FileMethods);
        ours.xOpen = open_file;
        ours.xDelete = delete_file;
        return ours;
    }();
    [[maybe_unused]] static const int registered = sqlite3_vfs_register(&files, 0);
    return files.zName;
}

UnlockWhileWaiting::UnlockWhileWaiting(std::mutex& held) {
    held_mutex = &held;
}

UnlockWhileWaiting::~UnlockWhileWaiting() {
    held_mutex = nullptr;
}

DiskWait::DiskWait() {
    if (held_mutex != nullptr) held_mutex->unlock();
}

DiskWait::~DiskWait() {
    if (held_mutex != nullptr) held_mutex->lock();
}

}  // namespace pegd::sqlite
