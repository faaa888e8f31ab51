// Plain scanf and global arrays, which are sized for 10^5 nodes, not 10^6.
#include<cstdio>
#include<iostream>
#define maxn 100005
using namespace std;
int n,k[maxn],g[maxn][3],mn[maxn],son[maxn][2];
void dfs1(int x,int fa)
{
	int c=0;
	mn[x]=k[x]==3?n+1:x;
	for(int i=0;i<k[x];i++)
		if(g[x][i]!=fa)
		{
			dfs1(g[x][i],x);
			son[x][c++]=g[x][i];
			mn[x]=min(mn[x],mn[g[x][i]]);
		}
	if(c==2&&mn[son[x][0]]>mn[son[x][1]]) swap(son[x][0],son[x][1]);
}
void dfs2(int x)//子树的中序遍历
{
	if(x==0) return;
	if(mn[x]==x){printf("%d ",x);dfs2(son[x][0]);return;}
	dfs2(son[x][0]);printf("%d ",x);dfs2(son[x][1]);
}
void dfs3(int x)//向上找根
{
	if(x==0) return;
	printf("%d ",x);
	if(son[x][1]||mn[son[x][0]]<son[x][0]) dfs2(son[x][0]),dfs3(son[x][1]);
	else dfs3(son[x][0]);
}
int main()
{
	int st=0;
	scanf("%d",&n);
	for(int i=1;i<=n;i++)
	{
		scanf("%d",k+i);
		for(int j=0;j<k[i];j++) scanf("%d",&g[i][j]);
		if(k[i]!=3&&st==0) st=i;
	}
	dfs1(st,0);
	dfs3(st);
	return 0;
}
