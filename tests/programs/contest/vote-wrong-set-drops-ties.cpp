// A set of structs with a friend operator<, which ignores the id and so keeps only one of the joint winners.
#include<iostream>
#include<map>
#include<set>
using namespace std;
struct node{
    int id,sum,a,b;
    node(int id=0):id(id),sum(0),a(0),b(0){}
    friend bool operator<(const node&x,const node&y){
        return x.sum!=y.sum?x.sum>y.sum:x.a!=y.a?x.a>y.a:x.b>y.b;
    }
};
int main(){
    for(int n;cin>>n&&n;cout<<endl){
        map<int,node>mp;
        for(int i=1,k,x;i<=n;i++){
            cin>>k;
            for(int j=1;j<=k;j++){
                cin>>x;
                node&t=mp.insert(make_pair(x,node(x))).first->second;
                t.sum+=4-j,t.a+=j==1,t.b+=j==2;
            }
        }
        multiset<int>ans;
        set<node>s;
        for(auto p:mp)s.insert(p.second);
        for(auto t:s)if(!(*s.begin()<t))ans.insert(t.id);
        for(auto x:ans)cout<<x<<" ";
    }
}
