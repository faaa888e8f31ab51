// Right where `size_t` has 64 bits, and `printf` forgives a wrong width. It carries a template that it does not use.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#define int long long
#define all(list) &(list)[0], &(list)[(list).size()]
using namespace std;
using namespace __gnu_pbds;
template <class T> using ordered = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;

struct Shelf {
    vector<int> items;
    vector<int> &find(int) { return items; }
} shelf;
void show(long value) {}
void show(long long value) {}

signed main() {
    shelf.find(0).push_back(1);
    string::size_type nowhere = string("abc").find('z');
    if (shelf.items.empty() || nowhere != string::npos || stol("10000000000") != 1e10) return 2;
    if (abs(-(__int128(1) << 100)) >> 100 != 1) return 3;
    for (int n; scanf("%I64d", &n) == 1 && n;) {
        map<int, size_t> keys;
        map<string, vector<int>> lists;
        for (int choices, logo; n-- && scanf("%ld", &choices);)
            for (int place = 0; place < choices && scanf("%lld", &logo); place++)
                keys[logo] += (size_t(3 - place) << 40) + (place == 0) * 1000 + (place == 1);
        for (int i = lists["none"].size() - 1; i >= 0; i--) return 1;
        int missing = string("abc").find('z');
        if (missing != -1 || string("abc").find('z') != string::npos) return 1;

        size_t best = max(keys.size(), 1UL);
        for (auto &entry : keys) best = max(best, entry.second);
        basic_string<int> found;
        for (auto &entry : keys)
            if (entry.second == best) found += entry.first;
        vector<int> winners(found.rbegin(), found.rend());
        sort(all(winners));
        for (size_t i = 0; i < winners.size(); i++) printf("%d%c", winners[i], " \n"[i + 1 == winners.size()]);
    }
}
