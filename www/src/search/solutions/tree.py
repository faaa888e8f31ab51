import sys
sys.setrecursionlimit(10**7)

lines = sys.stdin.read().splitlines()
n = int(lines[0])
g = [list(map(int, s.split()[1:])) for s in lines]
first = [0] * (n + 1)
out = []

# first[v]: the lowest id that v's branch starts with.
def prepare(v, parent):
    c = g[v]
    first[v] = v if len(c) < 3 else n
    if parent: c.remove(parent)
    for w in c:
        prepare(w, v)
        first[v] = min(first[v], first[w])
    c.sort(key=first.__getitem__)

def hang(v):
    c = g[v]
    has_left = len(c) == 2 or len(c) == 1 and first[c[0]] < v
    if has_left: hang(c[0])
    out.append(v)
    if len(c) > has_left: hang(c[-1])

def climb(u):
    c = g[u]
    out.append(u)
    if len(c) == 2:
        hang(c[0])
        climb(c[1])
    elif len(c) == 1:
        if first[c[0]] < c[0]: hang(c[0])
        else: climb(c[0])

start = next(v for v in range(1, n + 1) if len(g[v]) < 3)
prepare(start, 0)
climb(start)
print(*out)
