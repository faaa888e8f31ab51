// g++'s `sort` takes an `operator<` that lacks its `const`s. This gives the library's comparison the same leniency.
#pragma once
#include <__config>
#define __less __strict_less
#include_next <__algorithm/comp.h>
#undef __less

_LIBCPP_BEGIN_NAMESPACE_STD
template <class T = void, class = T> struct __less {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};
_LIBCPP_END_NAMESPACE_STD
