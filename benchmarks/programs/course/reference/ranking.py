players = [input().split() for _ in range(int(input()))]
scores = [int(score) for _, score in players]
for name, score in sorted(players, key=lambda p: (-int(p[1]), p[0])):
    print(1 + sum(other > int(score) for other in scores), name, score)
