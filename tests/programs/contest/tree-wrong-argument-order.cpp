// A namespace with a getchar reader, which assumes that two read() arguments are evaluated left to right.
#include <bits/stdc++.h>
using namespace std;
namespace Sol {
const int N = 1000003;
int n, d[N], f[N], to[N][3];
inline int read() {
    int s = 0, c = getchar();
    while (c != EOF && !isdigit(c)) c = getchar();
    while (isdigit(c)) s = s * 10 + c - '0', c = getchar();
    return s;
}
void input(int u, int k, int v) {
    d[u] = k, to[u][0] = v;
    for (int i = 1; i < k; ++i) to[u][i] = read();
}
void pre(int u, int fa) {
    f[u] = d[u] == 3 ? N : u;
    d[u] = remove(to[u], to[u] + d[u], fa) - to[u];
    for (int i = 0; i < d[u]; ++i) pre(to[u][i], u), f[u] = min(f[u], f[to[u][i]]);
    if (d[u] == 2 && f[to[u][1]] < f[to[u][0]]) swap(to[u][0], to[u][1]);
}
void sub(int u) {
    int i = f[u] != u;
    if (i) sub(to[u][0]);
    printf("%d ", u);
    if (i < d[u]) sub(to[u][i]);
}
void work(int u) {
    printf("%d ", u);
    int v = to[u][0];
    if (d[u] == 2) sub(v), work(to[u][1]);
    else if (d[u] == 1) (f[v] < v ? sub : work)(v);
}
void main() {
    n = read();
    for (int i = 1; i <= n; ++i) input(i, read(), read());
    int r = find_if(d + 1, d + n + 1, [](int x) { return x < 3; }) - d;
    pre(r, 0), work(r);
}
}
int main() { return Sol::main(), 0; }
