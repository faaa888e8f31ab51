# An ordered dataclass with type hints, a match statement and a generator over sys.stdin.
from __future__ import annotations

import sys
from collections import defaultdict
from dataclasses import dataclass
from typing import Iterator


@dataclass(order=True, slots=True)
class Tally:
    points: int = 0
    firsts: int = 0
    seconds: int = 0

    def add(self, place: int) -> None:
        self.points += 3 - place
        match place:
            case 0:
                self.firsts += 1
            case 1:
                self.seconds += 1


def cases() -> Iterator[list[list[int]]]:
    for line in sys.stdin:
        count = int(line)
        if count == 0:
            return
        yield [[int(word) for word in next(sys.stdin).split()[1:]] for _ in range(count)]


def winners(ballots: list[list[int]]) -> list[int]:
    tallies: dict[int, Tally] = defaultdict(Tally)
    for ballot in ballots:
        for place, logo in enumerate(ballot):
            tallies[logo].add(place)
    best = max(tallies.values())
    return sorted(logo for logo, tally in tallies.items() if tally == best)


if __name__ == "__main__":
    for ballots in cases():
        sys.stdout.write(" ".join(map(str, winners(ballots))) + "\n")
