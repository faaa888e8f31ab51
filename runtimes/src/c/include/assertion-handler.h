// Takes the place of the library's own, so that an index outside a container says so before it aborts.
#include <__verbose_abort>
#define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)
