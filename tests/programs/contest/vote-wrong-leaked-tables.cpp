// A table made with new for every case, which is never deleted and so takes too much memory.
#include <iostream>
#include <cstring>
#include <set>
using namespace std;
const int SIZE = 1000001;

void runCase(int n) {
    long long *table = new long long[SIZE];
    memset(table, 0, sizeof(long long) * SIZE);
    set<int> used;
    long long top = 0;
    for (int i = 0; i < n; i++) {
        int len;
        cin >> len;
        for (int j = 0; j < len; j++) {
            int logo;
            cin >> logo;
            used.insert(logo);
            table[logo] += (3 - j) * 1000000LL + (j == 0 ? 1000 : j == 1 ? 1 : 0);
            if (table[logo] > top) top = table[logo];
        }
    }
    for (int logo : used)
        if (table[logo] == top) cout << logo << " ";
    cout << endl;
}

int main() {
    int n;
    cin >> n;
    while (n != 0) {
        runCase(n);
        cin >> n;
    }
    return 0;
}
