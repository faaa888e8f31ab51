// Renames what a judge has at 64 bits, or in its own library. Only the program's own lines see these macros.
#define __linux__ 1
#define __unix__ 1
#undef __clang__

#define __int64 long long
#define LONG_LONG_MIN LLONG_MIN
#define LONG_LONG_MAX LLONG_MAX
#define ULONG_LONG_MAX ULLONG_MAX
#define __gcd gnu_gcd
#define __lg gnu_lg
#define gets gnu_gets

// ../as-written.ts wants the types that a judge has, whatever their width is here.
#ifdef GNU_AS_WRITTEN
#define int64_t gnu_long
#define int_fast16_t gnu_long
#define int_fast32_t gnu_long
#define int_fast64_t gnu_long
#define uint64_t size_t
#define uint_fast16_t size_t
#define uint_fast32_t size_t
#define uint_fast64_t size_t
#define INT64_MIN LONG_MIN
#define INT64_MAX LONG_MAX
#define UINT64_MAX ULONG_MAX
#else
#define size_t gnu_size_t
#define uintptr_t gnu_size_t
#define ssize_t int64_t
#define ptrdiff_t int64_t
#define intptr_t int64_t
#define int_fast16_t int64_t
#define int_fast32_t int64_t
#define uint_fast16_t uint64_t
#define uint_fast32_t uint64_t

#define LONG_MIN LLONG_MIN
#define LONG_MAX LLONG_MAX
#define ULONG_MAX ULLONG_MAX
#define SIZE_MAX UINT64_MAX
#define INT_FAST32_MIN INT64_MIN
#define INT_FAST32_MAX INT64_MAX
#define UINT_FAST32_MAX UINT64_MAX
#define PRIdFAST32 PRId64
#define SCNdFAST32 SCNd64

#define atol atoll
#define labs llabs
#define lrint llrint
#define lround llround
#define stol stoll
#define stoul stoull
#define strtol strtoll
#define strtoul strtoull
#define to_ulong to_ullong
#define __builtin_clzl __builtin_clzll
#define __builtin_ctzl __builtin_ctzll
#define __builtin_ffsl __builtin_ffsll
#define __builtin_parityl __builtin_parityll
#define __builtin_popcountl __builtin_popcountll
#endif
