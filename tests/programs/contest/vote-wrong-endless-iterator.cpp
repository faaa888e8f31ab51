// Explicit iterators that erase the losers from a map, in a loop that never steps past a winner.
#include <cstdio>
#include <map>
#include <vector>
using namespace std;
typedef map<int, vector<int> > Table;
#define foreach(it, c) for (__typeof((c).begin()) it = (c).begin(); it != (c).end(); ++it)

int main() {
    int n, m, id;
    while (scanf("%d", &n) != EOF && n > 0) {
        Table t;
        for (int i = 0; i < n; i++) {
            scanf("%d", &m);
            for (int j = 0; j < m; j++) {
                scanf("%d", &id);
                t[id].resize(4);
                t[id][0] += 3 - j;
                t[id][j + 1]++;
            }
        }
        vector<int> best;
        foreach(it, t) if (it->second > best) best = it->second;
        Table::iterator p = t.begin();
        while (p != t.end()) {
            if (p->second != best) t.erase(p++);
        }
        foreach(it, t) printf("%d ", it->first);
        printf("\n");
    }
    return 0;
}
