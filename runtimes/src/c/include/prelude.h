// What a judge's library has and this one lacks. The rewrites beside ../compile.ts put these names in the source.
typedef unsigned long long gnu_size_t;
#define gnu_narrow_long long

// The arguments that were evaluated early, and wait for their call.
static void *gnu_held[1 << 17], **gnu_top = gnu_held;

#ifdef __cplusplus
template <class T> constexpr T gnu_wide(T &&other) { return (T &&)other; }
constexpr gnu_size_t gnu_wide(unsigned long size) { return size == ~0UL ? ~0ULL : size; }
namespace std {
using ::gnu_size_t;
template <class T> constexpr T gnu_gcd(T a, T b) { return b == 0 ? a : gnu_gcd<T>(b, a % b); }
template <class T> constexpr T gnu_lg(T n) { return 63 - __builtin_clzll(n); }
template <class T> struct gnu_huge {};
template <> struct gnu_huge<__int128> { using type = __int128; };
// The empty pack lets a program's own `abs` win, even one that is a template.
template <class T, class... None> constexpr typename gnu_huge<T>::type abs(T n, None...) { return n < 0 ? -n : n; }
} // namespace std
using std::gnu_gcd;
using std::gnu_lg;
template <class T> void gnu_hold(T &&value) { *gnu_top++ = (void *)&value; }
#define GNU_HOLD(...) gnu_hold(__VA_ARGS__)
#define GNU_TAKE(...) ((decltype((__VA_ARGS__)) &&)*(__remove_reference_t(decltype((__VA_ARGS__))) *)*--gnu_top)
extern "C" int getchar(void);
#else
static void gnu_hold(void *value) { *gnu_top++ = value; }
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
