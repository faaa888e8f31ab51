# Right, and only in a clean interpreter: it changes modules, closes its input, and ends with exit().
import atexit
import collections
import io
import os
import sys

assert not hasattr(collections, "seen") and not os.path.exists("seen.txt")
collections.seen = True
open("seen.txt", "w").close()
sys.stdout = io.StringIO()
atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))

with open(0) as stdin:
    numbers = map(int, stdin.read().split())
while True:
    ballots = next(numbers)
    if ballots == 0:
        exit()
    totals = collections.defaultdict(lambda: [0] * 4)
    for _ in range(ballots):
        for place in range(next(numbers)):
            own = totals[next(numbers)]
            own[0] += 3 - place
            own[1 + place] += 1
    best = max(totals.values())
    print(*sorted(logo for logo in totals if totals[logo] == best))
