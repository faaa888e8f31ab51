#include <bits/stdc++.h>
using namespace std;

const int N = 1000005;
vector<int> g[N];
int n, first[N];

// first[v]: the lowest id that v's branch starts with.
void prepare(int v, int from) {
  auto &c = g[v];
  first[v] = c.size() < 3 ? v : N;
  c.erase(remove(c.begin(), c.end(), from), c.end());
  for (int w : c) {
    prepare(w, v);
    first[v] = min(first[v], first[w]);
  }
  if (c.size() == 2 && first[c[1]] < first[c[0]])
    swap(c[0], c[1]);
}

void hang(int v) {
  auto &c = g[v];
  bool hasLeft = c.size() == 2 ||
                 (c.size() == 1 && first[c[0]] < v);
  if (hasLeft) hang(c[0]);
  printf("%d ", v);
  if (c.size() > hasLeft) hang(c.back());
}

void climb(int u) {
  auto &c = g[u];
  printf("%d ", u);
  if (c.size() == 2) {
    hang(c[0]);
    climb(c[1]);
  } else if (c.size() == 1) {
    if (first[c[0]] < c[0]) hang(c[0]);
    else climb(c[0]);
  }
}

int main() {
  scanf("%d", &n);
  for (int v = 1, k; v <= n; v++) {
    scanf("%d", &k);
    g[v].resize(k);
    for (int &w : g[v]) scanf("%d", &w);
  }
  int start = 1;
  while (g[start].size() == 3) start++;
  prepare(start, 0);
  climb(start);
}
