// Iterative, peeling leaves by the xor of their neighbours, with an IO struct that flushes in its destructor.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/hash_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
#define For(i, l, r) for (int i = (l), i##_end = (r); i <= i##_end; ++i)
#define debug(...) fprintf(stderr, __VA_ARGS__)
template <class T> inline bool chkmin(T &a, T b) { return b < a ? a = b, 1 : 0; }
bool Mbe;
struct IO {
  char o[1 << 16]; int p = 0;
  IO &operator>>(int &x) {
    int c; x = 0;
    while ((c = getchar_unlocked()) < 48);
    do x = x * 10 + (c & 15); while ((c = getchar_unlocked()) >= 48);
    return *this;
  }
  void flush() { fwrite(o, 1, p, stdout), p = 0; }
  IO &operator<<(int x) {
    if (p > 65000) flush();
    int q = p;
    do o[p++] = x % 10 | 48; while (x /= 10);
    reverse(o + q, o + p), o[p++] = ' ';
    return *this;
  }
  ~IO() { flush(); }
} io;
constexpr int N = 1 << 20;
int n, s, deg[N], xr[N], f[N], ch[N][2], stk[N], top;
bool Med;
int main() {
  debug("%.2lf MB\n", abs(&Mbe - &Med) / 1048576.0);
  io >> n, f[0] = N;
  For(i, 1, n) {
    io >> deg[i], f[i] = deg[i] < 3 ? i : N;
    For(j, 1, deg[i]) { int x; io >> x, xr[i] ^= x; }
    if (!s && deg[i] < 3) s = i;
  }
  For(i, 1, n) for (int u = i; u != s && deg[u] == 1; u = xr[u]) {
    int p = xr[u];
    deg[u] = 0, --deg[p], xr[p] ^= u, chkmin(f[p], f[u]);
    if (f[u] < f[ch[p][0]]) ch[p][1] = ch[p][0], ch[p][0] = u;
    else ch[p][1] = u;
  }
  while (s) {
    io << s;
    int u = ch[s][0];
    if (!ch[s][1] && f[u] >= u) { s = u; continue; }
    while (u || top) {
      if (u) stk[++top] = u, u = f[u] == u ? 0 : ch[u][0];
      else u = stk[top--], io << u, u = ch[u][f[u] != u];
    }
    s = ch[s][1];
  }
  cerr << 1e3 * clock() / CLOCKS_PER_SEC << " ms\n";
}
