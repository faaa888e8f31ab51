/* Recursive C with calloc, pointers between nodes, and unlocked character I/O. */
#include <stdio.h>
#include <stdlib.h>
#include <limits.h>

typedef struct node {
    int id, best, k;
    struct node *to[3];
} node;

static int get(void)
{
    int c, x = 0;
    while ((c = getchar_unlocked()) != EOF && c < '0');
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
    return x;
}

static void digits(int x) { if (x > 9) digits(x / 10); putchar_unlocked('0' + x % 10); }
static void put(int x) { digits(x); putchar_unlocked(' '); }

static void build(node *u, node *from)
{
    int i, m = 0;
    u->best = u->k < 3 ? u->id : INT_MAX;
    for (i = 0; i < u->k; i++)
        if (u->to[i] != from) u->to[m++] = u->to[i];
    u->k = m;
    for (i = 0; i < m; i++) {
        build(u->to[i], u);
        if (u->to[i]->best < u->best) u->best = u->to[i]->best;
    }
    if (m == 2 && u->to[0]->best > u->to[1]->best) {
        node *t = u->to[0];
        u->to[0] = u->to[1];
        u->to[1] = t;
    }
}

static void show(const node *u)
{
    int used = 0;
    if (u->best != u->id) show(u->to[used++]);
    put(u->id);
    if (used < u->k) show(u->to[used]);
}

int main(void)
{
    int n = get();
    node *pool, *u = NULL;
    pool = (node *)calloc(n + 1, sizeof(node));
    for (int i = 1; i <= n; i++) {
        pool[i].id = i;
        pool[i].k = get();
        for (int j = 0; j < pool[i].k; j++) pool[i].to[j] = pool + get();
        if (u == NULL && pool[i].k < 3) u = pool + i;
    }
    build(u, NULL);
    for (;;) {
        put(u->id);
        if (u->k == 0) break;
        if (u->k == 2) { show(u->to[0]); u = u->to[1]; }
        else if (u->to[0]->best >= u->to[0]->id) u = u->to[0];
        else { show(u->to[0]); break; }
    }
    putchar('\n');
    free(pool);
    return 0;
}
