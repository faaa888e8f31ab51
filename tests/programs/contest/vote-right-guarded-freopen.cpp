// Million-slot global arrays cleared by a list of touched ids, with freopen behind ONLINE_JUDGE.
#include<bits/stdc++.h>
#define fo(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
const int M=1e6+7;
int s[M],c[4][M],b[405],m,n;
inline int rd(){
    int x=0;char ch=getchar();
    while(ch!=EOF&&(ch<'0'||ch>'9'))ch=getchar();
    while(ch>='0'&&ch<='9')x=x*10+ch-48,ch=getchar();
    return x;
}
bool cmp(int x,int y){
    if(s[x]^s[y])return s[x]>s[y];
    if(c[1][x]^c[1][y])return c[1][x]>c[1][y];
    return c[2][x]>c[2][y];
}
int main(){
#ifndef ONLINE_JUDGE
    freopen("in.txt","r",stdin);
    freopen("out.txt","w",stdout);
#endif
    while(n=rd()){
        m=0;
        fo(i,1,n){
            int k=rd();
            fo(j,1,k){int x=rd();b[++m]=x;s[x]+=4-j;c[j][x]++;}
        }
        sort(b+1,b+m+1);m=unique(b+1,b+m+1)-b-1;//去重
        stable_sort(b+1,b+m+1,cmp);
        fo(i,1,m)if(!cmp(b[1],b[i]))printf("%d ",b[i]);
        putchar(10);
        fo(i,1,m)s[b[i]]=c[1][b[i]]=c[2][b[i]]=c[3][b[i]]=0;//多测清空
    }
    return 0;
}
