# Plain input() and dictionaries, with ids left as strings, so that 10 sorts before 9.
n = int(input())
while n != 0:
    emtiaz = {}
    for i in range(n):
        ray = input().split()
        for j in range(1, len(ray)):
            if ray[j] not in emtiaz:
                emtiaz[ray[j]] = [0, 0, 0, 0]
            emtiaz[ray[j]][0] += 4 - j
            emtiaz[ray[j]][j] += 1
    behtarin = max(emtiaz.values())
    javab = []
    for logo in emtiaz:
        if emtiaz[logo] == behtarin:
            javab.append(logo)
    javab.sort()
    print(" ".join(javab))
    n = int(input())
