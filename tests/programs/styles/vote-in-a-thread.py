# Right. It goes through files that it never closes, in a thread with a deep stack.
import resource
import sys
import threading

sys.stdin = open("vote.in")
out = open("vote.out", "w")
read = sys.stdin.buffer.readline


def depth(n):
    return n and 1 + depth(n - 1)


def main():
    assert depth(20000) == 20000
    while ballots := int(read()):
        totals = {}
        for _ in range(ballots):
            for place, logo in enumerate(map(int, read().split()[1:])):
                totals[logo] = totals.get(logo, 0) + (3_001_000, 2_000_001, 1_000_000)[place]
        best = max(totals.values())
        print(*sorted(logo for logo in totals if totals[logo] == best), file=out)


sys.setrecursionlimit(10**6)
resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
