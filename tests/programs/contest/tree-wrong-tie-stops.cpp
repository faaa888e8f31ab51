// A pb, all and SZ template with an array of vectors, which stops climbing at a tie.
#include <bits/stdc++.h>
using namespace std;

typedef long long ll;
typedef long double ld;
#define pb push_back
#define all(x) (x).begin(), (x).end()
#define SZ(x) ((int)(x).size())
#define sep ' '
#define endl '\n'
#define fast_io ios::sync_with_stdio(false); cin.tie(0); cout.tie(0);

const ll MAXN = 1e6 + 10;
const ll MOD = 1e9 + 7;
int n, dp[MAXN];
vector<int> adj[MAXN];

void dfs(int v, int p) {
	dp[v] = (SZ(adj[v]) < 3 ? v : MOD);
	if (p) adj[v].erase(find(all(adj[v]), p));
	for (int u : adj[v]) dfs(u, v), dp[v] = min(dp[v], dp[u]);
	sort(all(adj[v]), [](int a, int b) { return dp[a] < dp[b]; });
}
void paeen(int v) {
	if (dp[v] == v) cout << v << sep;
	if (SZ(adj[v])) paeen(adj[v][0]);
	if (dp[v] != v) cout << v << sep;
	if (SZ(adj[v]) > 1) paeen(adj[v][1]);
}
void bala(int v) {
	cout << v << sep;
	if (adj[v].empty()) return;
	int u = adj[v][0];
	if (SZ(adj[v]) == 2) return paeen(u), bala(adj[v][1]);
	if (u < dp[u]) bala(u);
	else paeen(u);
}
int32_t main() {
	fast_io;
	cin >> n;
	for (int i = 1; i <= n; i++) {
		int k; cin >> k;
		while (k--) { int u; cin >> u; adj[i].pb(u); }
	}
	int r = 1;
	while (SZ(adj[r]) == 3) r++;
	dfs(r, 0);
	bala(r);
	cout << endl;
}
