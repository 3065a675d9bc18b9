// Lets one thread read the store while another waits for the disk.
//
// With a rollback journal, a commit shuts out every reader until its last sync has returned. Yet
// the file itself is whole during each sync, since SQLite syncs the journal before it writes a
// page, and the database after it has written them all. So the committing thread holds a mutex, and
// lets go of it while it waits. Whoever takes that mutex can read the file without SQLite's lock.

#pragma once

#include <mutex>

namespace pegd::sqlite {

/// The name of an SQLite VFS that wraps the default one, with a `DiskWait` around each sync.
const char* file_system_with_waits();

/// While this object exists, each `DiskWait` on this thread unlocks a mutex that the thread holds.
class UnlockWhileWaiting {
public:
    explicit UnlockWhileWaiting(std::mutex& held);
    ~UnlockWhileWaiting();
};

/// A scope in which this thread only waits.
class DiskWait {
public:
    DiskWait();
    ~DiskWait();
};

}  // namespace pegd::sqlite
