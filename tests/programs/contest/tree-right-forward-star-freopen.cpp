// A chained forward star with #define int long long, getchar and putchar, and an unguarded freopen.
#include <cstdio>
#include <cstring>
#include <algorithm>
#define int long long
#define getchar getchar_unlocked
#define putchar putchar_unlocked
#define go(u) for (int i = head[u], v; v = e[i].to, i; i = e[i].nxt)
using namespace std;
const int MAXN = 1000010, INF = 0x3f3f3f3f3f3f3f3f;
struct Edge { signed to, nxt; } e[MAXN << 1];
signed head[MAXN], deg[MAXN], tot;
int dp[MAXN], n;
inline void add(int u, signed v) { e[++tot] = (Edge){v, head[u]}; head[u] = tot; }
template <typename T> inline void read(T &x) {
    x = 0; char ch = getchar();
    for (; ch < '0' || ch > '9'; ch = getchar());
    for (; ch >= '0' && ch <= '9'; ch = getchar()) x = x * 10 + ch - '0';
}
void write(int x) { if (x >= 10) write(x / 10); putchar(x % 10 + 48); }
void out(int x) { write(x); putchar(' '); }
void init(int u, int fa) {
    if (deg[u] <= 2) dp[u] = u;
    go(u) if (v != fa) init(v, u), dp[u] = min(dp[u], dp[v]);
}
void solve(int u, int fa, bool top) {
    int a = 0, b = 0;
    go(u) if (v != fa) b = a, a = v;
    if (dp[a] > dp[b]) swap(a, b);
    if (!a) { out(u); return; }
    if (top) {
        out(u);
        if (b) solve(a, u, 0), solve(b, u, 1);
        else solve(a, u, dp[a] >= a);
    } else if (b) solve(a, u, 0), out(u), solve(b, u, 0);
    else if (dp[a] < u) solve(a, u, 0), out(u);
    else out(u), solve(a, u, 0);
}
signed main() {
    freopen("binary.in", "r", stdin);
    freopen("binary.out", "w", stdout);
    memset(dp, 0x3f, sizeof dp);
    read(n);
    int s = INF;
    for (int i = 1, x; i <= n; i++) {
        read(deg[i]);
        for (int j = 1; j <= deg[i]; j++) read(x), add(i, x);
        if (deg[i] <= 2) s = min(s, i);
    }
    init(s, 0);
    solve(s, 0, 1);
    puts("");
    fclose(stdin); fclose(stdout);
    return 0;
}
