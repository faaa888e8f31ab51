// Packs the three counts into one long, twenty bits each, as on a 64-bit Linux judge.
#include <cstdio>
#include <map>
#include <algorithm>
using namespace std;

const long W[3] = {(3L << 40) + (1L << 20), (2L << 40) + 1, 1L << 40};

int main() {
	for (int n; scanf("%d", &n) == 1 && n;) {
		map<long, long> key;
		long best = 0;
		for (int i = 0; i < n; i++) {
			size_t k;
			scanf("%zu", &k);
			for (size_t j = 0; j < k; j++) {
				long id;
				scanf("%ld", &id);
				best = max(best, key[id] += W[j]);
			}
		}
		for (map<long, long>::iterator it = key.begin(); it != key.end(); it++)
			if (it->second == best) printf("%ld ", it->first);
		puts("");
	}
}
