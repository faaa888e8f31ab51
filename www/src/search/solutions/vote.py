while ballots := int(input()):
    totals = {}  # score, first votes, second votes
    for _ in range(ballots):
        for place, logo in enumerate(input().split()[1:]):
            own = totals.setdefault(int(logo), [0, 0, 0])
            own[0] += 3 - place
            if place < 2: own[1 + place] += 1
    best = max(totals.values())
    print(*sorted(logo for logo in totals if totals[logo] == best))
