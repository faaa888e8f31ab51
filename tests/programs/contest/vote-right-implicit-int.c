/* Short old-style C with implicit int, no headers and an insertion sort. */
a[999], w[999], n, m, k, x, b;
add(x, v) {
    int i = 0, j;
    while (i < m && a[i] < x) i++;
    if (i == m || a[i] != x) {
        for (j = m++; j > i; j--) a[j] = a[j - 1], w[j] = w[j - 1];
        a[i] = x, w[i] = 0;
    }
    return w[i] += v;
}
main() {
    int i, t;
    for (; scanf("%d", &n), n; puts("")) {
        for (m = b = 0; n--;)
            for (scanf("%d", &k), i = 0; i < k; i++) {
                scanf("%d", &x);
                t = add(x, (3 - i << 16) + (i ? i < 2 : 256));
                b = t > b ? t : b;
            }
        for (i = 0; i < m; i++) w[i] - b || printf("%d ", a[i]);
    }
    return 0;
}
