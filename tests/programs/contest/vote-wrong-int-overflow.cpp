// One weighted key per logo in a map, kept in an int that overflows past 21 points.
#include <iostream>
#include <map>
using namespace std;

int n, k, x;
int weight[3] = { 300010000, 200000001, 100000000 };

int main(void) {
	cin.tie(0);
	ios::sync_with_stdio(0);
	while (1) {
		cin >> n;
		if (!n) break;
		map<int, int> m;
		for (int i = 0; i < n; i++) {
			cin >> k;
			for (int j = 0; j < k; j++) {
				cin >> x;
				m[x] += weight[j];
			}
		}
		int ans = 0;
		for (auto i : m) if (ans < i.second) ans = i.second;
		for (auto i : m) if (ans == i.second) cout << i.first << ' ';
		cout << '\n';
	}
	return 0;
}
