# A template that runs main in a thread with a large stack, and takes its tokens from open(0).
import sys, threading
from itertools import groupby, islice
from operator import itemgetter


def main():
    it = map(int, open(0).read().split())
    ans = []
    for n in iter(it.__next__, 0):
        cnt = {}
        for _ in range(n):
            for j, x in enumerate(islice(it, next(it))):
                cnt.setdefault(x, [0] * 3)[j] += 1
        rows = sorted(((-3 * a - 2 * b - c, -a, -b), x) for x, (a, b, c) in cnt.items())
        _, group = next(groupby(rows, itemgetter(0)))
        ans.append(' '.join(f'{x}' for _, x in group))
    print('\n'.join(ans))


sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 26)
t = threading.Thread(target=main)
t.start()
t.join()
