/* C with a malloc'd array of structs, a linear search and qsort. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int id, v[3]; } Logo;

int compare(const void *pa, const void *pb) {
    const Logo *a = (const Logo *)pa, *b = (const Logo *)pb;
    for (int i = 0; i < 3; i++)
        if (a->v[i] != b->v[i]) return b->v[i] - a->v[i];
    return a->id - b->id;
}

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n) {
        Logo *arr = (Logo *)malloc(sizeof(Logo) * 3 * n);
        int len = 0;
        while (n--) {
            int k, id, p;
            scanf("%d", &k);
            for (int j = 0; j < k; j++) {
                scanf("%d", &id);
                for (p = 0; p < len && arr[p].id != id; p++);
                if (p == len) arr[len++] = (Logo){.id = id};
                arr[p].v[0] += 3 - j;
                if (j < 2) arr[p].v[j + 1]++;
            }
        }
        qsort(arr, len, sizeof(Logo), compare);
        for (int i = 0; i < len && !memcmp(arr[i].v, arr[0].v, sizeof arr->v); i++)
            printf(i ? " %d" : "%d", arr[i].id);
        printf("\n");
        free(arr);
    }
    return 0;
}
