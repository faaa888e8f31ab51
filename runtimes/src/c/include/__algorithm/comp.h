// g++'s `sort` takes an `operator<` that lacks its `const`s. This gives the library's comparison the same leniency.
#pragma once
#include <__config>
#define __less __strict_less
#include_next <__algorithm/comp.h>
#undef __less

_LIBCPP_BEGIN_NAMESPACE_STD
template <class _Tp = void, class = _Tp> struct __less {
  template <class _Ap, class _Bp> constexpr bool operator()(_Ap &&__a, _Bp &&__b) const { return __a < __b; }
};
_LIBCPP_END_NAMESPACE_STD
