// Recursive, with pragmas, rep macros, an fread reader and an fwrite buffer.
#pragma GCC optimize(2)
#pragma GCC optimize("Ofast,unroll-loops")
#include<bits/stdc++.h>
#define rep(i,a,b) for(register int i=(a);i<=(b);++i)
#define il inline
#define gc() (p1==p2&&(p2=(p1=buf)+fread(buf,1,1<<21,stdin),p1==p2)?EOF:*p1++)
using namespace std;
const int N=1e6+5;
char buf[1<<21],*p1=buf,*p2=buf,obuf[N*8],*O=obuf;
il int read(){
	int x=0,f=1;char c=gc();
	while(!isdigit(c)){if(c=='-')f=-1;c=gc();}
	while(isdigit(c))x=(x<<3)+(x<<1)+(c^48),c=gc();
	return x*f;
}
void print(int x){if(x>9)print(x/10);*O++=x%10+'0';}
il void put(int x){print(x);*O++=' ';}
int n,rt,d[N],e[N][3],f[N],ls[N],rs[N];
void dfs(int u,int fa){
	f[u]=d[u]<3?u:N;
	rep(i,0,d[u]-1){
		int v=e[u][i];
		if(v==fa)continue;
		dfs(v,u);f[u]=min(f[u],f[v]);
		(ls[u]?rs[u]:ls[u])=v;
	}
	if(rs[u]&&f[rs[u]]<f[ls[u]])swap(ls[u],rs[u]);
}
void down(int u){
	if(!u)return;
	if(f[u]==u)put(u),down(ls[u]);
	else down(ls[u]),put(u),down(rs[u]);
}
void up(int u){
	put(u);
	if(rs[u])down(ls[u]),up(rs[u]);
	else if(ls[u])f[ls[u]]<ls[u]?down(ls[u]):up(ls[u]);
}
int main(){
	n=read();
	rep(i,1,n){
		d[i]=read();
		rep(j,0,d[i]-1)e[i][j]=read();
		if(!rt&&d[i]<3)rt=i;
	}
	dfs(rt,0);up(rt);
	fwrite(obuf,O-obuf,1,stdout);
	return 0;
}
