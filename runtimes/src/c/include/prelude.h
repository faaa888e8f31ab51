// What a judge's library has and this one lacks. gnu-names.h and ../adapt put these names in the program.
#pragma once
typedef __INT64_TYPE__ int64_t;
typedef __UINT64_TYPE__ uint64_t;
typedef __SIZE_TYPE__ size_t;
typedef unsigned long long gnu_size_t;
typedef long gnu_long;

// The arguments that were evaluated early, and wait for their call. Each level of a recursion may have some.
static void *gnu_held[1 << 23], **gnu_top = gnu_held;

#ifdef __cplusplus
#include <__assert>
static inline int gnu_addressing() { return gnu_is_addressing = true; }
template <class T> T *gnu_address(int, T *address) { return gnu_is_addressing = false, address; }

// `npos` stays the largest number.
constexpr gnu_size_t gnu_wide(unsigned long size) { return size == ~0UL ? ~0ULL : size; }
constexpr long long gnu_wide(long number) { return number; }
template <class T> constexpr T gnu_wide(T &&other) { return (T &&)other; }

template <class T> void gnu_hold(T &&value) { *gnu_top++ = (void *)&value; }
template <class T> T gnu_copy(T value) { return value; }
#define GNU_HOLD(...) gnu_hold(__VA_ARGS__)
#define GNU_TAKE(...) ((decltype((__VA_ARGS__)) &&)*(__remove_reference_t(decltype((__VA_ARGS__))) *)*--gnu_top)

namespace std {
using ::gnu_size_t, ::gnu_long, ::int64_t, ::uint64_t;
template <class T> constexpr T gnu_gcd(T a, T b) { return b == 0 ? a : gnu_gcd<T>(b, a % b); }
template <class T> constexpr T gnu_lg(T n) { return 63 - __builtin_clzll(n); }
template <class T> struct gnu_huge {};
template <> struct gnu_huge<__int128> { using type = __int128; };
// The empty pack lets a program's own `abs` win, even one that is a template.
template <class T, class... None> constexpr typename gnu_huge<T>::type abs(T n, None...) { return n < 0 ? -n : n; }
} // namespace std
using std::gnu_gcd, std::gnu_lg;
extern "C" int getchar(void);
#else
#define gnu_wide(...) (_Generic((__VA_ARGS__), long: (long long)0, default: (gnu_size_t)0) + (__VA_ARGS__))
static void gnu_hold(void *value) { *gnu_top++ = value; }
#define gnu_copy
// After a comma, an array is a pointer.
#define GNU_HOLD(...) gnu_hold((__typeof__(0, __VA_ARGS__)[]){__VA_ARGS__})
#define GNU_TAKE(...) (*(__typeof__(0, __VA_ARGS__) *)*--gnu_top)
int getchar(void);
#endif

static inline char *gnu_gets(char *line) {
  int length = 0, c;
  while ((c = getchar()) >= 0 && c != '\n') line[length++] = c;
  line[length] = 0;
  return c < 0 && length == 0 ? 0 : line;
}
