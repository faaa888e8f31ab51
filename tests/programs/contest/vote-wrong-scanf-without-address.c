// Beginner's C with a bubble sort, which crashes because one scanf is given a value instead of its address.
#include <stdio.h>

int num[300], pt[300], size;

int main() {
    int n, d, logo = 0, t;
    while (1) {
        scanf("%d", &n);
        if (n == 0) break;
        size = 0;
        for (int i = 0; i < n; i++) {
            scanf("%d", &d);
            for (int j = 0; j < d; j++) {
                scanf("%d", logo);
                int at = 0;
                while (at < size && num[at] != logo) at++;
                if (at == size) { num[size] = logo; pt[size++] = 0; }
                if (j == 0) pt[at] += 3001000;
                else if (j == 1) pt[at] += 2000001;
                else pt[at] += 1000000;
            }
        }
        for (int i = 0; i < size; i++)
            for (int j = 0; j + 1 < size - i; j++)
                if (pt[j] < pt[j + 1] || (pt[j] == pt[j + 1] && num[j] > num[j + 1])) {
                    t = pt[j]; pt[j] = pt[j + 1]; pt[j + 1] = t;
                    t = num[j]; num[j] = num[j + 1]; num[j + 1] = t;
                }
        for (int i = 0; i < size && pt[i] == pt[0]; i++) printf("%d ", num[i]);
        printf("\n");
    }
}
