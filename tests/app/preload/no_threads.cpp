// Preloaded by tests: a system that has no more threads to give.

#include <cerrno>

#include <pthread.h>

extern "C" int pthread_create(pthread_t* /*thread*/, const pthread_attr_t* /*attributes*/,
                              void* (* /*work*/)(void*), void* /*argument*/) noexcept {
    return EAGAIN;
}
