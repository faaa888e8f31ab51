// Right where `long` has 64 bits. It reads through streams, and leans on headers that g++ includes for it.
#include <climits>
#include <fstream>
#include <iostream>
#include <map>
using namespace std;

int main() {
    ifstream in("C:\\Users\\me\\input.txt");
    ofstream debug("debug.log");
    for (long n; in >> n && n > 0;) {
        map<long int, unsigned long> keys;
        bool counted[n] = {0,};
        for (int voter = 0, choices; voter < n && in >> choices; counted[voter++] = true)
            for (long place = 0, logo; place < choices && in >> logo; place++)
                keys[logo] += ((3L - place) << 40) + (1L << 20) * (place == 0) + (place == 1);
        unsigned long best = 0;
        for (auto &entry : keys) best = max(best, entry.second);
        debug << "best " << best << endl;
        try {
            for (auto &entry : keys)
                if (entry.second == best && best < LONG_MAX) printf("%ld ", entry.first);
        } catch (const exception &error) {
            throw runtime_error(error.what());
        }
        printf("\n");
    }
}
