// Apart from the rest, since its name hides the standard one.
#pragma once
#include <ext/pb_ds/assoc_container.hpp>
namespace __gnu_pbds {
REROOT_LACKS(__gnu_pbds, priority_queue);
}
