/* C with parallel arrays from malloc, whose sizes count elements instead of bytes. */
#include <stdio.h>
#include <stdlib.h>

int cmp(const void *a, const void *b) { return *(int *)a - *(int *)b; }

int main()
{
    int n, i, j, k, m, p, x, max, cnt;
    while (scanf("%d", &n), n != 0)
    {
        int *id = (int *)malloc(3 * n);
        int *score = (int *)malloc(3 * n);
        m = max = cnt = 0;
        for (i = 0; i < n; i++)
        {
            scanf("%d", &k);
            for (j = 0; j < k; j++)
            {
                scanf("%d", &x);
                for (p = 0; p < m; p++)
                    if (id[p] == x) break;
                if (p == m) { id[m] = x; score[m] = 0; m++; }
                score[p] += (3 - j) * 40000 + (j == 0) * 200 + (j == 1);
                if (score[p] > max) max = score[p];
            }
        }
        for (i = 0; i < m; i++)
            if (score[i] == max) id[cnt++] = id[i];
        qsort(id, cnt, sizeof(int), cmp);
        for (i = 0; i < cnt; i++) printf("%d ", id[i]);
        printf("\n");
        free(id);
        free(score);
    }
    return 0;
}
