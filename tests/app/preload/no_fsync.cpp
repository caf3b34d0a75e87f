// Preloaded by tests: a disk that reports being full only when asked to keep the data, as NFS does.

#include <cerrno>

extern "C" int fsync(int /*descriptor*/) {
    errno = ENOSPC;
    return -1;
}

extern "C" int fdatasync(int descriptor) {
    return fsync(descriptor);
}
