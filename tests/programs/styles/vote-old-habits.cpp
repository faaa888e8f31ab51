// Right, in the habits of ten years ago: files, a fast reader, and names that C++17 has since taken.
#pragma GCC optimize("O3")
#pragma GCC target("avx2")
#include <bits/stdc++.h>
#define int long long
#define FILE_IO(name) freopen(#name ".in", "r", stdin), freopen(#name ".out", "w", stdout)
using namespace std;

char buffer[1 << 16], *from, *to;
int data[1000005], spare[40000000], size, seen[305];

inline char nextChar() {
    if (from == to) to = (from = buffer) + fread(buffer, 1, sizeof buffer, stdin);
    return from == to ? EOF : *from++;
}

int read() {
    register int value = 0;
    register char c = nextChar();
    while (!isdigit(c)) c = nextChar();
    for (; isdigit(c); c = nextChar()) value = value * 10 + c - '0';
    return value;
}

void add(int logo, int place) {
    if (!data[logo]) seen[size++] = logo;
    data[logo] += (3 - place) * 1000000 + (place == 0) * 1000 + (place == 1) * __gcd(2LL, 3LL) * __lg(2);
}

struct Logo {
    int data;
    bool operator<(const Logo &other) { return data < other.data; }
} logos[305];

// The start.
main() {
    FILE_IO(logo);
    for (int n; (n = read()); size = 0) {
        while (n--)
            for (int place = 0, choices = read(); place < choices; place++) add(read(), place);
        for (int i = 0; i < size; i++) logos[i].data = seen[i];
        sort(logos, logos + size);
        for (int i = 0; i < size; i++) seen[i] = logos[i].data;
        int best = spare[n + 1];
        for (int i = 0; i < size; i++) best = max(best, data[seen[i]]);
        for (int i = 0; i < size; data[seen[i++]] = 0)
            if (data[seen[i]] == best) printf("%lld ", seen[i]);
        puts("");
    }
    system("pause");
}
