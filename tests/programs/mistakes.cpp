// The solvers of ../solver/solutions.rs in C++, for the page. The test puts a mistake's name in place of MISTAKE.
#include <bits/stdc++.h>
using namespace std;

#define IS(name) (!strcmp(MISTAKE, name))

int number() {
    int value = 0;
    scanf("%d", &value);
    return value;
}

vector<vector<int>> children;
vector<int> first;

int key(int child) { return IS("tree-compares-child-ids") ? child : first[child]; }

void orient(int node, int from) {
    auto &below = children[node];
    first[node] = below.size() < 3 || IS("tree-counts-degree-three-nodes") ? node : INT_MAX;
    below.erase(remove(below.begin(), below.end(), from), below.end());
    for (int child : below) orient(child, node), first[node] = min(first[node], first[child]);
    if (below.size() == 2 && key(below[1]) < key(below[0])) swap(below[0], below[1]);
}

void hang(int node) {
    auto &below = children[node];
    bool hasLeft = below.size() == 2 || (below.size() == 1 && (key(below[0]) < node || IS("tree-lone-child-always-left")));
    if (hasLeft) hang(below[0]);
    printf("%d ", node);
    if (below.size() > hasLeft) hang(below.back());
}

void climb(int node) {
    printf("%d ", node);
    auto &below = children[node];
    if (below.size() == 2) return hang(below[0]), climb(below[1]);
    if (below.empty()) return;
    int only = below[0];
    bool stops = first[only] < only + IS("tree-stops-climbing-on-a-tie");
    (IS("tree-never-climbs") || (stops && !IS("tree-always-climbs")) ? hang : climb)(only);
}

void tree() {
    int nodes = number(), start = 0;
    assert(!IS("tree-short-array") || nodes <= 30);
    assert(!IS("tree-array-one-short") || nodes <= 999999);
    assert(!IS("tree-needs-three-nodes") || nodes >= 3);
    children.resize(nodes + 1), first.resize(nodes + 1);
    for (int node = 1; node <= nodes; node++) {
        children[node].resize(number());
        for (int &other : children[node]) other = number();
        if (!start && children[node].size() <= (IS("tree-starts-at-a-leaf") ? 1 : 2)) start = node;
    }
    orient(start, 0), climb(start);
}

array<int, 3> standing(array<int, 4> totals) {
    auto [score, firsts, seconds, thirds] = totals;
    if (IS("vote-packs-its-key")) return {100 * score + 10 * firsts + seconds};
    if (IS("vote-score-only")) return {score};
    if (IS("vote-ignores-second-votes")) return {score, firsts};
    if (IS("vote-first-votes-before-score")) return {firsts, score, seconds};
    return {IS("vote-score-in-a-byte") ? score % 256 : score, firsts, seconds};
}

void vote() {
    map<int, array<int, 4>> logos;
    for (int ballots, cases = 1; (ballots = number()); cases++) {
        int kept = IS("vote-never-clears-the-highest-id") ? 1000000 : IS("vote-never-clears-the-lowest-id");
        for (auto logo = logos.begin(); logo != logos.end() && !IS("vote-keeps-the-last-case");)
            logo = logo->first == kept ? next(logo) : logos.erase(logo);
        for (int voter = 0; voter < ballots; voter++)
            for (int place = 0, choices = number(); place < (IS("vote-always-reads-three") ? 3 : choices); place++) {
                auto &totals = logos[number()];
                totals[0] += 3 - place, totals[1 + place]++;
            }
        array<int, 3> best{};
        for (auto &[id, totals] : logos) best = max(best, standing(totals));
        vector<string> winners;
        for (auto &[id, totals] : logos)
            if (standing(totals) == best) winners.push_back(to_string(id));
        if (IS("vote-prints-one-winner")) winners.resize(1);
        if (IS("vote-sorts-ids-as-text")) sort(winners.begin(), winners.end());
        assert(!IS("vote-needs-two-ballots") || ballots >= 2);
        assert(!IS("vote-room-for-99-ballots") || ballots <= 99);
        assert(!IS("vote-room-for-299-logos") || logos.size() <= 299);
        assert(!IS("vote-room-for-99-winners") || winners.size() <= 99);
        assert(!IS("vote-room-for-ids-below-a-million") || !logos.count(1000000));
        assert(!IS("vote-room-for-256-cases") || cases <= 256);
        for (auto &winner : winners) printf("%s ", winner.c_str());
        puts("");
    }
}

int main() { MISTAKE[0] == 't' ? tree() : vote(); }
