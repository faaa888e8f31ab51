// A long template with pragmas, an unused ordered set, debug macros and #define int long long.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
#define int long long
typedef long double ld;
typedef pair<int, int> pii;
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
#define rep(i, a, b) for (int i = (a); i < (b); i++)
#define all(x) x.begin(), x.end()
#define sz(x) (int)x.size()
#define pb push_back
#define mp make_pair
#define F first
#define S second
#define kill(x) return cout << x << '\n', 0;
#ifdef LOCAL
#define debug(x) cerr << #x << " = " << (x) << endl
#else
#define debug(x) 42
#endif
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());
const ld PI = acos((ld)-1), EPS = 1e-9;
const int INF = 1e18, MOD = 998244353;
int pw(int a, int b) { return b ? pw(a * a % MOD, b / 2) * (b & 1 ? a : 1) % MOD : 1; }

int32_t main() {
	ios_base::sync_with_stdio(0); cin.tie(0);
	int n;
	while (cin >> n && n) {
		map<int, pair<int, pii>> M;
		rep(i, 0, n) {
			int k; cin >> k;
			rep(j, 0, k) {
				int x; cin >> x;
				M[x].F -= 3 - j;
				M[x].S.F -= (j == 0);
				M[x].S.S -= (j == 1);
			}
		}
		vector<pair<pair<int, pii>, int>> v;
		for (auto p : M) v.pb(mp(p.S, p.F));
		sort(all(v));
		debug(sz(v));
		rep(i, 0, sz(v)) if (v[i].F == v[0].F) cout << v[i].S << ' ';
		cout << '\n';
	}
}
