# Lists indexed by logo id, which are rebuilt and scanned over all million ids in every case, far too slowly.
import sys

MAX = 10 ** 6 + 1
read = lambda: sys.stdin.readline().strip()

while 1:
    n = int(read())
    if n == 0: break
    board = [[0, 0, 0] for _ in range(MAX)]
    for _ in range(n):
        arr = [*map(int, read().split())]
        for j in range(arr[0]):
            board[arr[j + 1]][j] += 1
    best, res = (0, 0, 0), []
    for i in range(1, MAX):
        a, b, c = board[i]
        now = (a * 3 + b * 2 + c, a, b)
        if now > best:
            best, res = now, [i]
        elif now == best and res:
            res.append(i)
    print(*res)
