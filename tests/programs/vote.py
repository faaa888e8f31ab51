# A right solution from a template that turns to files, and to timing, where it finds its author's input.
import os
import sys

is_local = os.path.exists("input.txt")
if is_local:
    sys.stdin = open("input.txt")
    print("started")

while ballots := int(input()):
    standings = {}
    for _ in range(ballots):
        for place, logo in enumerate(map(int, input().split()[1:])):
            standing = standings.setdefault(logo, [0, 0, 0, 0])
            standing[0] += 3 - place
            standing[1 + place] += 1
    best = max(standings.values())
    print(*sorted(logo for logo in standings if standings[logo] == best))
