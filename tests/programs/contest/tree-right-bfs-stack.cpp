// Iterative, with a BFS order, a std::stack of pairs, fastio and one output string.
#include <iostream>
#include <vector>
#include <stack>
#include <string>
#include <algorithm>
#define fastio ios_base::sync_with_stdio(0), cin.tie(0), cout.tie(0)
#define X first
#define Y second
using namespace std;
typedef pair<int, int> pii;

struct Node { int deg, adj[3], par, mn, c[2]; } T[1'000'001];
int N;
string res;

void Print(int x) { res += to_string(x); res += ' '; }

void Inorder(int root) {
	static stack<pii> st;
	st.push({ root, 0 });
	while (!st.empty()) {
		pii cur = st.top(); st.pop();
		if (cur.X == 0) continue;
		if (cur.Y) { Print(cur.X); continue; }
		int l = T[cur.X].c[0], r = T[cur.X].c[1];
		if (T[cur.X].mn == cur.X) swap(l, r);
		st.push({ r, 0 }); st.push({ cur.X, 1 }); st.push({ l, 0 });
	}
}

int main() {
	fastio;
	cin >> N;
	int S = T[0].mn = 1e9;
	for (int i = 1; i <= N; i++) {
		cin >> T[i].deg;
		for (int j = 0; j < T[i].deg; j++) cin >> T[i].adj[j];
		T[i].mn = T[i].deg == 3 ? 1e9 : i;
		S = min(S, T[i].mn);
	}
	vector<int> Q{ S };
	for (size_t i = 0; i < Q.size(); i++) {
		int cur = Q[i], k = 0;
		for (int nxt : T[cur].adj) // 부모는 건너뛴다
			if (nxt && nxt != T[cur].par) T[nxt].par = cur, T[cur].c[k++] = nxt, Q.push_back(nxt);
	}
	for (auto it = Q.rbegin(); it != Q.rend(); ++it) {
		Node& t = T[*it];
		if (T[t.c[0]].mn > T[t.c[1]].mn) swap(t.c[0], t.c[1]);
		t.mn = min(t.mn, T[t.c[0]].mn);
	}
	for (int cur = S; cur;) {
		Print(cur);
		int a = T[cur].c[0], b = T[cur].c[1];
		if (!b && T[a].mn >= a) cur = a;
		else Inorder(a), cur = b;
	}
	cout << res << '\n';
}
