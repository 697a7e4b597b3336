n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]
sums = [sum(row) for row in rows]
sums += [sum(row[j] for row in rows) for j in range(n)]
sums.append(sum(rows[i][i] for i in range(n)))
sums.append(sum(rows[i][n - 1 - i] for i in range(n)))
print("yes" if len(set(sums)) == 1 else "no")
