# Counters, with input rebound to sys.stdin.readline and a walrus loop.
import sys
from collections import Counter
input = sys.stdin.readline

while n := int(input()):
    score, first, second = Counter(), Counter(), Counter()
    for _ in range(n):
        _, *logos = map(int, input().split())
        score.update(dict(zip(logos, (3, 2, 1))))
        first.update(logos[:1])
        second.update(logos[1:2])

    key = lambda x: (score[x], first[x], second[x])
    best = max(map(key, score))
    # 동점이면 모두 출력
    print(*sorted(x for x in score if key(x) == best))
