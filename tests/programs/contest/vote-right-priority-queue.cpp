// A struct with operator< in a priority_queue, an unordered_map, and synced cin with endl.
#include <iostream>
#include <queue>
#include <tuple>
#include <unordered_map>
using namespace std;

struct Logo {
    int id = 0, score = 0, gold = 0, silver = 0;
    bool operator<(const Logo& o) const {
        return tie(score, gold, silver, o.id) < tie(o.score, o.gold, o.silver, id);
    }
    bool same(const Logo& o) const { return score == o.score && gold == o.gold && silver == o.silver; }
};

int main() {
    while (true) {
        int N;
        cin >> N;
        if (N == 0) break;
        unordered_map<int, Logo> um;
        while (N--) {
            int d;
            cin >> d;
            for (int p = 3; p > 3 - d; p--) {
                int id;
                cin >> id;
                Logo& l = um[id];
                l.id = id;
                l.score += p;
                if (p == 3) l.gold++;
                if (p == 2) l.silver++;
            }
        }
        priority_queue<Logo> pq;
        for (auto& kv : um) pq.push(kv.second);
        Logo top = pq.top();
        pq.pop();
        cout << top.id;
        for (; !pq.empty() && pq.top().same(top); pq.pop()) cout << " " << pq.top().id;
        cout << endl;
    }
    return 0;
}
