// `printf`, `scanf` and their kin, as they behave on the judge. formatters.js lists them, and
// rewrite.js points a solution's calls here.
//
// There every argument fills a slot of 64 bits, so `printf("%d %d", aLongLong, 7)` works. Here each
// takes only its own width, and one of another width would spoil those after it. So a call first puts
// its arguments in slots, and they are then laid out as its format will read them.
//
//   "%d %ld", 1LL, 7  ─▶  slots [ 1 | 7 ]  ─▶  "%d %lld", 1, 7LL

#define GEARSIM_HIDDEN __attribute__((nodebug)) static inline

// A pointer has 32 bits. Those above say that it leads to a whole number of 64 bits, or to an `int`.
#define __GEARSIM_TO_WIDE (1LL << 32)
#define __GEARSIM_TO_INT (1LL << 33)

// On the judge no address below this is valid. Here `scanf` would write there, or pass over a 0.
#define __GEARSIM_FIRST_PAGE 4096

GEARSIM_HIDDEN long long __gearsim_bits_of(double number) {
    return __builtin_bit_cast(long long, number);
}

GEARSIM_HIDDEN int __gearsim_is_among(char letter, const char* letters) {
    while (*letters && *letters != letter) letters++;
    return *letters != 0;
}

// Lays out one argument, at a multiple of its size, and gives the place for the next.
GEARSIM_HIDDEN int* __gearsim_put(int* place, long long slot, int is_wide) {
    if (is_wide && (long)place % 8 != 0) place++;
    __builtin_memcpy(place, &slot, is_wide ? 8 : 4);
    return place + (is_wide ? 2 : 1);
}

// Writes the format and the arguments that mean here what `format` and `slots` mean on the judge.
GEARSIM_HIDDEN void __gearsim_fit(const char* format, const long long* slots, int is_reading, char* fitted, int* place) {
    while ((*fitted++ = *format)) {
        if (*format++ != '%') continue;
        int is_skipped = is_reading && *format == '*';
        for (; __gearsim_is_among(*format, "-+ #'0123456789.*h"); *fitted++ = *format++) {
            if (*format == '*' && !is_reading) place = __gearsim_put(place, *slots++, 0);
        }
        const char* length = format;
        while (__gearsim_is_among(*format, "lLqjzt")) format++;
        if (!*format) continue;

        int has_slot = *format != '%' && !is_skipped;
        long long slot = has_slot ? *slots++ : 0;
        if (is_reading && has_slot && (unsigned)slot < __GEARSIM_FIRST_PAGE) {
            __gearsim_assertion("scanf needs an address, and was given a number or a null pointer. Is an & missing?");
        }
        int is_real = __gearsim_is_among(*format, "aAeEfFgG");
        int is_whole = __gearsim_is_among(*format, "diouxX");
        // `scanf("%ld", &aSize)` must not write past a variable that has only 32 bits here.
        int is_long = is_whole && length < format && (!is_reading || slot & __GEARSIM_TO_WIDE);
        if (is_reading && is_whole && length < format && slot & __GEARSIM_TO_INT) __gearsim_wide_scan();
        if (is_long) *fitted++ = 'l', *fitted++ = 'l';
        int keeps_length = !is_whole && (is_reading || !is_real);
        while (keeps_length && length < format) *fitted++ = *length++;
        *fitted++ = *format++;
        if (has_slot) place = __gearsim_put(place, slot, !is_reading && (is_long || is_real));
    }
}

#ifdef __cplusplus
template <class Type> GEARSIM_HIDDEN long long __gearsim_slot(Type& value) {
    if constexpr (__is_floating_point(Type)) return __gearsim_bits_of(value);
    else if constexpr (__is_class(Type)) {
        // GCC passes a `string` by its address, and a plain struct as its bytes.
        long long slot = 0;
        if (!__is_trivially_copyable(Type)) return (long)__builtin_addressof(value);
        __builtin_memcpy(&slot, __builtin_addressof(value), sizeof value < 8 ? sizeof value : 8);
        return slot;
    }
    else if constexpr (__is_same(Type, long long*) || __is_same(Type, unsigned long long*))
        return (unsigned long)value | __GEARSIM_TO_WIDE;
    else if constexpr (__is_same(Type, int*)) return (unsigned long)value | __GEARSIM_TO_INT;
    else return (long long)value;
}

#define GEARSIM_CALLER(name)                                                        \
    template <class... Types> GEARSIM_HIDDEN int name##$judge(Types... arguments) { \
        const long long slots[] = {__gearsim_slot(arguments)...};                   \
        return __gearsim_##name(slots);                                             \
    }                                                                               \
    namespace std { using ::name##$judge; }
#else
GEARSIM_HIDDEN long long __gearsim_as_given(long long number) {
    return number;
}
GEARSIM_HIDDEN long long __gearsim_to_wide(void* pointer) {
    return (unsigned long)pointer | __GEARSIM_TO_WIDE;
}
GEARSIM_HIDDEN long long __gearsim_to_int(void* pointer) {
    return (unsigned long)pointer | __GEARSIM_TO_INT;
}
#define __GEARSIM_SLOT(value)                                                                      \
    _Generic((value), float: __gearsim_bits_of, double: __gearsim_bits_of, long double: __gearsim_bits_of, \
             long long*: __gearsim_to_wide, unsigned long long*: __gearsim_to_wide, int*: __gearsim_to_int, \
             default: __gearsim_as_given)(value)

// A macro cannot loop. Each scan of `EACH` takes one more argument, and `RESCAN` makes some 80 scans.
#define __GEARSIM_SLOTS(...) (const long long[]){__GEARSIM_RESCAN(__GEARSIM_EACH(__VA_ARGS__))}
#define __GEARSIM_EACH(first, ...) __GEARSIM_SLOT(first), __VA_OPT__(__GEARSIM_LATER __GEARSIM_CALL(__VA_ARGS__))
#define __GEARSIM_LATER() __GEARSIM_EACH
#define __GEARSIM_CALL ()
#define __GEARSIM_RESCAN(...) __GEARSIM_SCAN_21(__GEARSIM_SCAN_21(__GEARSIM_SCAN_21(__GEARSIM_SCAN_21(__VA_ARGS__))))
#define __GEARSIM_SCAN_21(...) __GEARSIM_SCAN_5(__GEARSIM_SCAN_5(__GEARSIM_SCAN_5(__GEARSIM_SCAN_5(__VA_ARGS__))))
#define __GEARSIM_SCAN_5(...) __GEARSIM_SCAN_1(__GEARSIM_SCAN_1(__GEARSIM_SCAN_1(__GEARSIM_SCAN_1(__VA_ARGS__))))
#define __GEARSIM_SCAN_1(...) __VA_ARGS__

// Nor can one define another, so formatters.js writes C's callers out.
#define GEARSIM_CALLER(name)
#endif

// The macro's last arguments are those that come before the format. Fitting adds at most one letter to
// a conversion, and a format has more characters than it takes arguments, so `size` bounds both arrays.
#define GEARSIM_DEFINE(name, is_reading, format_at, ...)                                  \
    GEARSIM_HIDDEN int __gearsim_##name(const long long* slots) {                         \
        const char* format = (const char*)(long)slots[format_at];                         \
        long size = __builtin_strlen(format) + 1;                                         \
        char fitted[2 * size];                                                            \
        long long arguments[size];                                                        \
        __gearsim_fit(format, slots + format_at + 1, is_reading, fitted, (int*)arguments); \
        return __builtin_v##name(__VA_ARGS__ __VA_OPT__(, ) fitted, (char*)arguments);    \
    }                                                                                     \
    GEARSIM_CALLER(name)
