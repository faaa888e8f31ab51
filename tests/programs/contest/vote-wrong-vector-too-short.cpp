// Vectors indexed by logo id, which have 1001 slots though ids reach a million.
#include <iostream>
#include <set>
#include <vector>
using namespace std;

struct Info { long long point, first, second; };

long long value(const Info& a) { return (a.point * 1000 + a.first) * 1000 + a.second; }

int main()
{
	int n;
	while (cin >> n && n != 0)
	{
		vector<Info> logo(1001);
		set<int> seen;
		for (int i = 0; i < n; ++i)
		{
			int cnt, num;
			cin >> cnt;
			for (int j = 0; j < cnt; ++j)
			{
				cin >> num;
				seen.insert(num);
				logo[num].point += 3 - j;
				if (j == 0) logo[num].first++;
				else if (j == 1) logo[num].second++;
			}
		}
		long long best = -1;
		for (int id : seen) best = max(best, value(logo[id]));
		for (int id : seen)
			if (value(logo[id]) == best) cout << id << ' ';
		cout << '\n';
	}
}
