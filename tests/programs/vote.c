/* A right solution whose files are named by a macro, and which keeps a log. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FILES(name) freopen(#name ".in", "r", stdin), freopen(#name ".out", "w", stdout)

static int key[1000001], seen[300];

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    const int worth[] = {3 * 16384 + 128, 2 * 16384 + 1, 16384};
    FILE *debug = fopen("debug.txt", "w");
    int ballots;
    FILES(logo);
    while (scanf("%d", &ballots) == 1 && ballots) {
        int logos = 0, best = 0, winners = 0;
        fprintf(debug, "%.0f\n", cbrt(ballots));
        while (ballots--) {
            int votes, id;
            scanf("%d", &votes);
            for (int place = 0; place < votes; place++) {
                scanf("%d", &id);
                if (!key[id]) seen[logos++] = id;
                key[id] += worth[place];
                if (key[id] > best) best = key[id];
            }
        }
        qsort(seen, logos, sizeof *seen, ascending);
        for (int i = 0; i < logos; i++) {
            if (key[seen[i]] == best) printf(winners++ ? " %d" : "%d", seen[i]);
            key[seen[i]] = 0;
        }
        puts("");
    }
    return 0;
}
