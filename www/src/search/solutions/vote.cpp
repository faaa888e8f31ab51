#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  while (cin >> n && n > 0) {
    map<int, array<int, 3>> totals; // score, first votes, second votes
    while (n--) {
      int choices, logo;
      cin >> choices;
      for (int place = 0; place < choices; place++) {
        cin >> logo;
        totals[logo][0] += 3 - place;
        if (place == 0) totals[logo][1]++;
        if (place == 1) totals[logo][2]++;
      }
    }
    array<int, 3> best{};
    for (auto &[logo, own] : totals) best = max(best, own);
    for (auto &[logo, own] : totals)
      if (own == best) cout << logo << ' ';
    cout << '\n';
  }
}
