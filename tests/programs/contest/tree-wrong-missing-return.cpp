// Old-school C++ with FOR macros, whose printing function is declared int and returns nothing.
#include <stdio.h>
#include <vector>
#include <algorithm>
#define FOR(i,n) for(int i=0;i<(int)(n);i++)
#define PB push_back
using namespace std;
typedef vector<int> VI;
int n;
vector<VI> G;
VI D;
bool cmp(int a, int b){ return D[a] < D[b]; }
int calc(int x, int p){
    VI c;
    D[x] = G[x].size() == 3 ? 987654321 : x;
    FOR(i, G[x].size()) if(G[x][i] != p){
        c.PB(G[x][i]);
        D[x] = min(D[x], calc(G[x][i], x));
    }
    sort(c.begin(), c.end(), cmp);
    G[x].swap(c);
    return D[x];
}
int trace(int x, int up){
    int left = !up && D[x] != x, m = G[x].size();
    if(left) trace(G[x][0], 0);
    printf("%d ", x);
    for(int i = left; i < m; i++){
        int y = G[x][i];
        trace(y, up && (m == 2 ? i == 1 : D[y] >= y));
    }
}
int main(){
    scanf("%d", &n);
    G.resize(n + 1); D.resize(n + 1);
    FOR(i, n){
        int k, t;
        scanf("%d", &k);
        FOR(j, k) scanf("%d", &t), G[i + 1].PB(t);
    }
    int s = 1;
    while(G[s].size() == 3) s++;
    calc(s, 0);
    trace(s, 1);
}
