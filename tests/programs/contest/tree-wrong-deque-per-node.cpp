// A class with cin and a deque for every node, whose million deques take too much memory.
#include <algorithm>
#include <deque>
#include <iostream>
using namespace std;

const int MAX = 1000001;
deque<int> graph[MAX];

class Solver {
    int low[MAX];
public:
    int prepare(int now, int parent) {
        deque<int>& next = graph[now];
        low[now] = next.size() <= 2 ? now : MAX;
        next.erase(remove(next.begin(), next.end(), parent), next.end());
        for (int child : next) low[now] = min(low[now], prepare(child, now));
        if (next.size() == 2 && low[next.front()] > low[next.back()]) swap(next.front(), next.back());
        return low[now];
    }
    void print(int now, bool climbing) {
        deque<int>& next = graph[now];
        if (!climbing && low[now] != now) {
            print(next.front(), false);
            next.pop_front();
        }
        cout << now << ' ';
        if (next.size() == 2) {
            print(next.front(), false);
            print(next.back(), true);
        } else if (next.size() == 1) {
            print(next[0], climbing && low[next[0]] >= next[0]);
        }
    }
} solver;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, start = 0;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        int k, x;
        cin >> k;
        if (k <= 2 && !start) start = i;
        while (k--) cin >> x, graph[i].push_back(x);
    }
    solver.prepare(start, 0);
    solver.print(start, true);
}
