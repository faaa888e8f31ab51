// A right solution that recurses as deep as the tree is, in the style of a contest.
#include <bits/stdc++.h>
using namespace std;

const int N = 1000005;
int n, degree[N], adjacent[N][3], first[N];
int untouched[200000000];

// The lowest id that each branch can start with, when the tree hangs from the start.
void measure(int u, int parent) {
    first[u] = degree[u] < 3 ? u : N;
    for (register int i = 0; i < degree[u]; i++) {
        int v = adjacent[u][i];
        if (v == parent) continue;
        measure(v, u);
        first[u] = min(first[u], first[v]);
    }
}

// Puts the branches of u in the order of their first ids, and counts them.
int branches(int u, int parent, int *out) {
    int count = 0;
    for (int i = 0; i < degree[u]; i++)
        if (adjacent[u][i] != parent) out[count++] = adjacent[u][i];
    if (count == 2 && first[out[1]] < first[out[0]]) swap(out[0], out[1]);
    return count;
}

void print(int u) {
    static bool started;
    printf(started ? " %d" : "%d", u);
    started = true;
}

void hang(int u, int parent) {
    int below[2], count = branches(u, parent, below), next = 0;
    if (count == 2 || (count == 1 && first[below[0]] < u)) hang(below[next++], u);
    print(u);
    if (next < count) hang(below[next], u);
}

void climb(int u, int from) {
    print(u);
    int below[2], count = branches(u, from, below);
    if (count == 2) hang(below[0], u), climb(below[1], u);
    if (count == 1) (first[below[0]] < below[0] ? hang : climb)(below[0], u);
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("sample.in", "r", stdin);
#endif
    char line[32];
    n = atoi(gets(line));
    int start = 0;
    for (int u = 1; u <= n; u++) {
        scanf("%d", &degree[u]);
        for (int i = 0; i < degree[u]; i++) scanf("%d", &adjacent[u][i]);
        if (!start && degree[u] < 3) start = u;
    }
    measure(start, 0);
    climb(start, 0);
    puts("");
    return untouched[n];
}
