# Fast IO through os.read, os.fstat and BytesIO, with the output written at exit.
import atexit, io, os, sys
from heapq import heapify, heappop

sys.setrecursionlimit(10 ** 6)
data = io.BytesIO()
while chunk := os.read(0, max(os.fstat(0).st_size, 8192)):
    data.write(chunk)
data.seek(0)
LI = lambda: list(map(int, data.readline().split()))
out = io.BytesIO()
atexit.register(lambda: os.write(1, out.getvalue()))

while True:
    n, = LI()
    if not n:
        exit()
    d = {}
    for _ in range(n):
        for j, x in enumerate(LI()[1:]):
            r = d.setdefault(x, [0, 0, 0, 0, x])
            r[0] -= 3 - j
            r[j + 1] -= 1
    h = list(d.values())
    heapify(h)
    top = h[0][:3]
    while h and h[0][:3] == top:
        out.write(b"%d " % heappop(h)[4])
    out.write(b"\n")
