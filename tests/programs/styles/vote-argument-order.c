// Right where a call's arguments are evaluated from the right, and `strlen` has 64 bits.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long long keys[1000001];
int logos[300], count;

int next(void) {
    int value = 0;
    return scanf("%d", &value), value;
}
void add(int logo, int place) {
    if (!keys[logo]) logos[count++] = logo;
    keys[logo] += (3 - place) * 1000000 + (place == 0) * 1000 + (place == 1);
}
int start(int logo, int choices) { return add(logo, 0), choices; }
int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    char names[][4] = {"ab", "ab"};
    int left = 0, right = 1;
    if (strcmp(names[left++], names[right++])) return 2;
    for (long long i = strlen("") - 1; i >= 0; i--) return 1;
    for (int ballots; (ballots = next()); puts("")) {
        for (count = 0; ballots--;)
            for (int place = 1, choices = start(next(), next()); place < choices; place++) add(next(), place);
        qsort(logos, count, sizeof *logos, ascending);
        long long best = 0;
        for (int i = 0; i < count; i++) best = keys[logos[i]] > best ? keys[logos[i]] : best;
        for (int i = 0; i < count; keys[logos[i++]] = 0)
            if (keys[logos[i]] == best) printf("%d ", logos[i]);
    }
}
