// Short macros and three global maps, one of which is not cleared between cases.
#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define ff first
#define ss second
#define mt make_tuple
#define forn(i, n) for (ll i = 0; i < n; i++)
#define IOS ios::sync_with_stdio(0); cin.tie(0); cout.tie(0);
map<ll, ll> sum, yek, dov;
int main() {
    IOS
    ll n;
    while (cin >> n) {
        if (!n) return 0;
        sum.clear();
        yek.clear();
        forn(i, n) {
            ll d, a;
            cin >> d;
            forn(j, d) {
                cin >> a;
                sum[a] += 3 - j;
                if (j == 0) yek[a]++;
                if (j == 1) dov[a]++;
            }
        }
        auto mx = mt(0LL, 0LL, 0LL);
        for (auto u : sum) mx = max(mx, mt(u.ss, yek[u.ff], dov[u.ff]));
        for (auto u : sum) if (mx == mt(u.ss, yek[u.ff], dov[u.ff])) cout << u.ff << " ";
        cout << endl;
    }
}
