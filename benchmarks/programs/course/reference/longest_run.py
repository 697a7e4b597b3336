from itertools import groupby

input()
runs = [(len(list(run)), value) for value, run in groupby(map(int, input().split()))]
print(*max(runs, key=lambda run: run[0]))
