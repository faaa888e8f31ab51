// A gp_hash_table with a size_t hash salted by the clock, variadic readers and __int128 keys.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
using u64 = uint64_t;
using i128 = __int128;

struct Hash {
  size_t operator()(u64 x) const {
    static const u64 salt = chrono::high_resolution_clock::now().time_since_epoch().count();
    x = (x ^ salt) * 1000000000000000003ULL;
    return __builtin_bswap64(x);
  }
};
template <class... T> bool rd(T &...a) { return bool((cin >> ... >> a)); }

bool solve() {
  int n;
  if (!rd(n) || !n) return false;
  __gnu_pbds::gp_hash_table<int, i128, Hash> h;
  for (int k, x; n--;) {
    rd(k);
    for (int j = 0; j < k; ++j) {
      rd(x);
      h[x] += (i128(3 - j) << 96) + (i128(1) << (64 - 32 * j));
    }
  }
  i128 mx = 0;
  basic_string<int> ans;
  for (auto &[id, w] : h) {
    if (w > mx) mx = w, ans.clear();
    if (w == mx) ans += id;
  }
  sort(ans.begin(), ans.end());
  for (size_t i = 0; i < size(ans); ++i) cout << ans[i] << " \n"[i + 1 == size(ans)];
  return true;
}
int main() {
  ios::sync_with_stdio(false);
  while (solve());
}
