// Coordinate compression into variable-length arrays, with a long double score and an epsilon.
#include <bits/stdc++.h>
#define all(v) v.begin(), v.end()
#define compress(v) sort(all(v)), v.erase(unique(all(v)), v.end())
#define IDX(v, x) (lower_bound(all(v), x) - v.begin())
using namespace std;
typedef long double ld;
const ld eps = 1e-9L;

int main(){
    ios_base::sync_with_stdio(false); cin.tie(nullptr);
    int N;
    while(cin >> N, N){
        int A[N][3], K[N];
        vector<int> C;
        for(int i=0; i<N; i++){
            cin >> K[i];
            for(int j=0; j<K[i]; j++) cin >> A[i][j], C.emplace_back(A[i][j]);
        }
        compress(C);
        const int M = C.size();
        ld S[M] = {};
        for(int i=0; i<N; i++)
            for(int j=0; j<K[i]; j++)
                S[IDX(C, A[i][j])] += 3 - j + (j < 2 ? powl(1000, -j-1) : 0);
        ld mx = *max_element(S, S+M);
        for(int i=0; i<M; i++) if(fabsl(S[i] - mx) < eps) cout << C[i] << " ";
        cout << "\n";
    }
}
