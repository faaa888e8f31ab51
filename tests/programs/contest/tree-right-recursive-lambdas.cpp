// C++17 with lambdas that take themselves, structured bindings and unsynced cin.
#include <bits/stdc++.h>

using i64 = long long;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int n;
    std::cin >> n;
    std::vector<std::array<int, 3>> adj(n + 1);
    std::vector low(n + 1, n + 1);
    for (int i = 1; i <= n; i++) {
        int k;
        std::cin >> k;
        for (int j = 0; j < k; j++) std::cin >> adj[i][j];
        if (k < 3) low[i] = i;
    }
    int s = *std::min_element(low.begin(), low.end());

    auto dfs = [&](auto &&self, int x, int p) -> void {
        int a = 0, b = 0;
        for (auto y : adj[x]) {
            if (y == 0 or y == p) continue;
            self(self, y, x);
            b = std::exchange(a, y);
        }
        if (low[b] < low[a]) std::swap(a, b);
        low[x] = std::min(low[x], low[a]);
        adj[x] = {a, b, p};
    };
    dfs(dfs, s, 0);

    std::vector<int> ans;
    auto hang = [&](auto &&self, int x) -> void {
        auto [l, r, p] = adj[x];
        if (low[x] == x) std::swap(l, r);
        if (l) self(self, l);
        ans.push_back(x);
        if (r) self(self, r);
    };
    while (s) {
        ans.push_back(s);
        auto [a, b, p] = adj[s];
        if (b or (a and low[a] < a)) {
            hang(hang, a);
            s = b;
        } else {
            s = a;
        }
    }
    for (int i = 0; i < n; i++) std::cout << ans[i] << " \n"[i == n - 1];
    return 0;
}
