// What a judge's library has and this one lacks. ../dialect.ts and ../wide.ts put these names in the source.
typedef unsigned long long gnu_size_t;

#ifdef __cplusplus
template <class T> constexpr T gnu_wide(T other) { return other; }
constexpr gnu_size_t gnu_wide(unsigned long size) { return size == ~0UL ? ~0ULL : size; }
namespace std {
using ::gnu_size_t;
template <class T> constexpr T gnu_gcd(T a, T b) { return b == 0 ? a : gnu_gcd<T>(b, a % b); }
template <class T> constexpr T gnu_lg(T n) { return 63 - __builtin_clzll(n); }
} // namespace std
using std::gnu_gcd;
using std::gnu_lg;
extern "C" int getchar(void);
#else
int getchar(void);
#endif

static inline char *gnu_gets(char *line) {
  int length = 0, c;
  while ((c = getchar()) >= 0 && c != '\n') line[length++] = c;
  line[length] = 0;
  return c < 0 && length == 0 ? 0 : line;
}
