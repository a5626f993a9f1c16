// Linked into every C and C++ program that the command builds.

#include <signal.h>
#include <stdlib.h>

// A program that is interrupted for its time writes out what it had printed.
__attribute__((constructor)) static void flush_on_interrupt(void) { signal(SIGINT, exit); }

#if defined(GEARSIM_BUNDLE) && !defined(_WIN32)
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>

// Many variants never end. Each gets 20 ms of the processor, and more for a long input.
__attribute__((constructor)) static void limit_variant(void) {
    struct stat input;
    long microseconds = 20000 + (fstat(0, &input) == 0 ? 200 * input.st_size : 0);
    struct itimerval work = {{0, 0}, {microseconds / 1000000, (int)(microseconds % 1000000)}};
    struct rlimit memory = {1 << 30, 1 << 30}, no_dump = {0, 0};
    setitimer(ITIMER_PROF, &work, NULL);
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &no_dump);
}
#endif
