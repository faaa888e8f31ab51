// The library calls this after each sort. Given `<=` and equal items, g++'s sort may run off its array.
#pragma once
#include <__algorithm/comp_ref_type.h>
#include <__algorithm/is_sorted.h>
#include <__config>

extern "C" void reroot_disorder();

_LIBCPP_BEGIN_NAMESPACE_STD
template <class _Iter, class _Comp>
_LIBCPP_CONSTEXPR_SINCE_CXX14 void __check_strict_weak_ordering_sorted(_Iter __first, _Iter __last, _Comp &__comp) {
  // Up to 16, it only inserts, which is safe.
  if (__last - __first > 16 && !std::is_sorted<_Iter, _Comp &>(__first, __last, __comp)) reroot_disorder();
}
_LIBCPP_END_NAMESPACE_STD
