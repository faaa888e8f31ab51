// Sorted tuples read from the back, with a size_t index that runs below zero and makes at() throw when all logos tie.
#include <bits/stdc++.h>
using namespace std;
#define eb emplace_back
#define g0 get<0>
#define g1 get<1>
typedef tuple<int, int, int> ti3;

int main() {
    int n;
    while (~scanf("%d", &n) && n) {
        map<int, ti3> a;
        while (n--) {
            int k, x;
            scanf("%d", &k);
            for (int j = 0; j < k; j++) {
                scanf("%d", &x);
                g0(a[x]) += 3 - j;
                g1(a[x]) += !j;
                get<2>(a[x]) += j == 1;
            }
        }
        vector<pair<ti3, int>> v;
        for (auto &p : a) v.eb(p.second, -p.first);
        sort(v.begin(), v.end());
        for (size_t i = v.size() - 1; i >= 0; i--) {
            if (v.at(i).first != v.back().first) break;
            printf("%d ", -v[i].second);
        }
        printf("\n");
    }
}
