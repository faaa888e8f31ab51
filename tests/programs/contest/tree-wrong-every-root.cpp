// A brute force with std::function and vector<vector<int>>, which tries every root and is far too slow.
#include <bits/stdc++.h>
using namespace std;
using vi = vector<int>;
int main() {
  cin.tie(0)->sync_with_stdio(0);
  int n;
  cin >> n;
  vector<vector<int>> g(n + 1);
  for (int i = 1, k; i <= n; i++) {
    cin >> k;
    g[i].resize(k);
    for (auto &x : g[i]) cin >> x;
  }
  function<list<int>(int, int)> go = [&](int v, int p) {
    list<int> a, b;
    for (int u : g[v]) if (u != p) (a.empty() ? a : b) = go(u, v);
    if (!b.empty() ? b.front() < a.front() : !a.empty() && v < a.front()) a.swap(b);
    a.push_back(v);
    a.splice(a.end(), b);
    return a;
  };
  vi best{n + 1};
  for (int r = 1; r <= n; r++) {
    if (g[r].size() > 2) continue;
    auto l = go(r, 0);
    best = min(best, vi(begin(l), end(l)));
  }
  copy(best.begin(), best.end(), ostream_iterator<int>(cout, " "));
  cout << endl;
}
