// Comes before every solution. It declares the calls that process.js answers.

#ifdef __cplusplus
extern "C" {
#endif

#define GEARSIM_IMPORT(name) __attribute__((import_module("gearsim"), import_name(name)))

// debugger/hooks.js adds the calls to these four. The table keeps them linked until then.
GEARSIM_IMPORT("enter") void __gearsim_enter(int routine);
GEARSIM_IMPORT("local") void __gearsim_local(int index, int value);
GEARSIM_IMPORT("reach") void __gearsim_reach(int point, int frame_base);
GEARSIM_IMPORT("leave") int __gearsim_leave(int result);
__attribute__((used, nodebug)) static void* const __gearsim_hooks[] = {
    (void*)__gearsim_enter, (void*)__gearsim_local, (void*)__gearsim_reach, (void*)__gearsim_leave};

// Only its allocation says how many items a pointer leads to.
GEARSIM_IMPORT("allocated") void* __gearsim_allocated(void* start, __SIZE_TYPE__ size);
void* __real_malloc(__SIZE_TYPE__);
void* __real_calloc(__SIZE_TYPE__, __SIZE_TYPE__);
__attribute__((nodebug)) void* __wrap_malloc(__SIZE_TYPE__ size) {
    return __gearsim_allocated(__real_malloc(size), size);
}
__attribute__((nodebug)) void* __wrap_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size) {
    return __gearsim_allocated(__real_calloc(count, size), count * size);
}

// libc++ would trap without saying which of its checks failed.
GEARSIM_IMPORT("assertion") void __gearsim_assertion(const char* message);
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) __gearsim_assertion(message)

GEARSIM_IMPORT("wideScan") void __gearsim_wide_scan(void);

GEARSIM_IMPORT("lacks") int __gearsim_lacks(const char* message);
__attribute__((nodebug)) int __wrap_pthread_create(void* thread, void* how, void* start, void* argument) {
    return __gearsim_lacks("threads cannot be started here");
}

#undef GEARSIM_IMPORT

// How much of its input the program has taken.
typedef struct _IO_FILE FILE;
extern FILE* const stdin;
long __gearsim_ftell(FILE*) __asm__("ftell");
__attribute__((nodebug, export_name("position"))) long __gearsim_position(void) {
    return __gearsim_ftell(stdin);
}

// The judges' libraries have these, and this toolchain's do not.
__attribute__((weak, nodebug)) int system(const char* command) {
    return 127;  // As for a command that is not found, such as "pause".
}
#ifndef __cplusplus
int getchar(void);
__attribute__((weak, nodebug)) char* gets(char* line) {
    int length = 0, next = getchar();
    if (next < 0) return 0;
    for (; next >= 0 && next != '\n'; next = getchar()) line[length++] = (char)next;
    line[length] = 0;
    return line;
}
#else
}

namespace std {
template <class Number> Number __gcd(Number one, Number other) {
    return other == 0 ? one : __gcd<Number>(other, one % other);
}
template <class Number> int __lg(Number number) {
    return 63 - __builtin_clzll(number);
}
}
#endif
