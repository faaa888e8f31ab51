// With g++, basic_string<int> is a list of numbers.
#include <string>
_LIBCPP_BEGIN_NAMESPACE_STD
template <class T> struct char_traits {
  using char_type = T;
  using int_type = unsigned long long;
  static void assign(T &to, const T &from) { to = from; }
  static bool eq(const T &a, const T &b) { return a == b; }
  static bool lt(const T &a, const T &b) { return a < b; }
  static T *assign(T *to, size_t n, T value) { return std::fill_n(to, n, value) - n; }
  static T *move(T *to, const T *from, size_t n) { return (T *)__builtin_memmove(to, from, n * sizeof(T)); }
  static T *copy(T *to, const T *from, size_t n) { return move(to, from, n); }
  static const T *find(const T *at, size_t n, const T &value) {
    for (; n > 0; n--, at++)
      if (*at == value) return at;
    return nullptr;
  }
  static int compare(const T *a, const T *b, size_t n) {
    for (; n > 0; n--, a++, b++)
      if (!(*a == *b)) return *a < *b ? -1 : 1;
    return 0;
  }
};
_LIBCPP_END_NAMESPACE_STD
