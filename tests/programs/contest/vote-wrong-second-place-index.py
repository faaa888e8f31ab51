# A deque of tokens from sys.stdin.buffer, which looks up a runner-up and raises IndexError when every logo ties.
import sys
from collections import defaultdict, deque


def main() -> None:
    q = deque(map(int, sys.stdin.buffer.read().split()))
    while q[0]:
        mp = defaultdict(lambda: [0] * 4)
        for _ in range(q.popleft()):
            for j in range(q.popleft()):
                row = mp[q.popleft()]
                row[0] += 3 - j
                row[j + 1] += 1
        order = sorted(sorted(mp), key=mp.get, reverse=True)
        k = 1
        while mp[order[k]] == mp[order[0]]:  # 并列第一
            k += 1
        print(*order[:k])


main()
