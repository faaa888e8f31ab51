// Right where a call's arguments are evaluated from the right, and `sizeof` and `strlen` have 64 bits.
#include <bits/stdc++.h>
#define mp make_pair
#define twice(a, b) ((a) + (a) + (b))
using namespace std;

int ticks;
int tick() { return ++ticks; }
string name() { return string(20, 'a' + tick() % 26); }
int digits(int a, int b, int c) { return 100 * a + 10 * b + c; }
long long nested(int depth) { return depth ? max(nested(depth - 1) * 2, nested(depth - 1) + tick()) : tick(); }
int read() {
    int value = 0;
    return scanf("%d", &value), value;
}

map<int, array<int, 3>> keys;
void add(int logo, int place) { keys[logo][0] += 3 - place, keys[logo][1] += place == 0, keys[logo][2] += place == 1; }
int start(int logo, int choices) { return add(logo, 0), choices; }

int main() {
    if (digits(tick(), 0, tick()) != 201 || mp(tick(), tick()) != mp(4, 3) || twice(tick(), 0) != 11) return 1;
    pair<string, string> names(name(), name());
    if (names.first < names.second || nested(2) != 60) return 2;
    int before = ticks;
    if (digits(0, ticks, tick()) != 11 * (before + 1)) return 4;
    vector<char> wide(100000);
    if ((wide.end() - wide.begin()) * (wide.end() - wide.begin()) != 10000000000) return 5;
    vector<int> none;
    long long last = strlen("") - 1, below = sizeof(int) - 5, lastOfNone = size(none) - 1;
    if (last != -1 || below != -1 || lastOfNone != -1) return 3;

    while (int ballots = read()) {
        for (keys.clear(); ballots--;)
            for (int place = 1, choices = start(read(), read()); place < choices; place++) add(read(), place);
        array<int, 3> best{};
        for (auto &[logo, key] : keys) best = max(best, key);
        string winners;
        for (auto &[logo, key] : keys)
            if (key == best) winners += to_string(logo) + " ";
        puts(winners.c_str());
    }
}
