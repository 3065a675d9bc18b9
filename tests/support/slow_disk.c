// Preloaded into a daemon, this makes its disk slow, or stops it. See slow_disk.mjs.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/// With SYNC_GATE, each sync adds a byte to that file, and waits while it is longer than SYNC_PASSES.
static void wait_for_disk(void) {
    const char* const delay = getenv("SYNC_DELAY_MS");
    if (delay != NULL) usleep(1000 * atoi(delay));
    const char* const gate = getenv("SYNC_GATE");
    const int file = gate != NULL ? open(gate, O_WRONLY | O_APPEND) : -1;
    if (file < 0) return;
    if (write(file, "s", 1) == 1) {
        while (access(gate, F_OK) == 0 && lseek(file, 0, SEEK_END) > atoi(getenv("SYNC_PASSES")))
            usleep(1000);
    }
    close(file);
}

int fsync(int file) {
    wait_for_disk();
    return ((int (*)(int))dlsym(RTLD_NEXT, "fsync"))(file);
}

int fdatasync(int file) {
    wait_for_disk();
    return ((int (*)(int))dlsym(RTLD_NEXT, "fdatasync"))(file);
}
