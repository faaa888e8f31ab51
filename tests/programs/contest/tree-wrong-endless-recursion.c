// Terse C with a forward star, whose first search passes the wrong parent down and so recurses without end.
#include <stdio.h>
#define N 1000010
#define MIN(a,b) ((a)<(b)?(a):(b))
int h[N],nx[2*N],to[2*N],d[N],m[N],L[N],R[N],c,n;
void dfs(int x,int p){
	m[x]=d[x]<3?x:N;
	for(int i=h[x];i;i=nx[i]){
		int y=to[i];
		if(y==p)continue;
		dfs(y,p);
		m[x]=MIN(m[x],m[y]);
		if(m[y]<m[L[x]])R[x]=L[x],L[x]=y;
		else R[x]=y;
	}
}
void pr(int x){
	if(!x)return;
	if(m[x]<x||R[x])pr(L[x]),printf("%d ",x),pr(R[x]);
	else printf("%d ",x),pr(L[x]);
}
int main(){
	int i,j,s=N;
	scanf("%d",&n);
	for(i=1;i<=n;i++){
		scanf("%d",d+i);
		for(j=0;j<d[i];j++)scanf("%d",&to[++c]),nx[c]=h[i],h[i]=c;
		if(d[i]<3)s=MIN(s,i);
	}
	m[0]=N;dfs(s,0);
	while(s){
		printf("%d ",s);
		if(R[s]||m[L[s]]<L[s])pr(L[s]),s=R[s];
		else s=L[s];
	}
	return 0;
}
