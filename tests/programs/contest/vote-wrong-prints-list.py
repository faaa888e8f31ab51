# A namedtuple sorted with cmp_to_key, which prints the list of winners with its brackets and commas.
from collections import namedtuple
from functools import cmp_to_key
from sys import stdin

Row = namedtuple('Row', 'score first second logo')


def compare(a, b):
    return b.score - a.score or b.first - a.first or b.second - a.second or a.logo - b.logo


def solution(votes):
    rows = []
    for logo in {x for v in votes for x in v}:
        places = [v.index(logo) for v in votes if logo in v]
        rows.append(Row(sum(3 - p for p in places), places.count(0), places.count(1), logo))
    rows.sort(key=cmp_to_key(compare))
    return [r.logo for r in rows if r[:3] == rows[0][:3]]


while True:
    N = int(stdin.readline().rstrip())
    if N == 0:
        break
    print(solution([list(map(int, stdin.readline().split()))[1:] for _ in range(N)]))
