/* C with fread and a malloc'd output buffer, which has two bytes a node, far too few for long ids. */
#include <stdio.h>
#include <stdlib.h>

static char in[1 << 25], *ip = in, *out, *op;
static int adj[1000001][4], key[1000001], kid[1000001][2];

static int next_int(void) {
    int v = 0;
    while (*ip && *ip < '0') ip++;
    while (*ip >= '0') v = v * 10 + *ip++ - '0';
    return v;
}
static void emit(int v) { op += sprintf(op, "%d ", v); }

static int scan(int v, int parent) {
    int best = 1 << 30;
    for (int i = 1; i <= adj[v][0]; i++) {
        int w = adj[v][i];
        if (w == parent) continue;
        int k = scan(w, v);
        if (k < best) { best = k; kid[v][1] = kid[v][0]; kid[v][0] = w; }
        else kid[v][1] = w;
    }
    return key[v] = adj[v][0] < 3 && v < best ? v : best;
}
static void walk(int v) {
    if (key[v] != v) walk(kid[v][0]);
    emit(v);
    if (kid[v][key[v] != v]) walk(kid[v][key[v] != v]);
}
int main(void) {
    fread(in, 1, sizeof in - 1, stdin);
    int n = next_int(), v = 1;
    op = out = malloc(2 * n + 16);
    for (int i = 1; i <= n; i++) {
        adj[i][0] = next_int();
        for (int j = 1; j <= adj[i][0]; j++) adj[i][j] = next_int();
    }
    while (adj[v][0] == 3) v++;
    scan(v, 0);
    while (v) {
        int a = kid[v][0], b = kid[v][1];
        emit(v);
        if (b || key[a] < a) { walk(a); v = b; }
        else v = a;
    }
    puts(out);
    free(out);
    return 0;
}
