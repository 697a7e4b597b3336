right:
  places.py: |
    rows = []
    for _ in range(int(input())):
        name, score = input().split()
        rows.append((name, int(score)))
    rows.sort()
    rows.sort(key=lambda row: row[1], reverse=True)
    place, last = 0, None
    for i, (name, score) in enumerate(rows):
        if score != last:
            place = i + 1
        last = score
        print(place, name, score)
wrong:
  places.py:
    ties keep the input's order: ["rows.sort()\n", ""]
    dense places: ["place = i + 1", "place += 1"]
    scores are sorted as text: ["row[1],", "str(row[1]),"]
    the last score starts at zero: ["0, None", "0, 0"]
    only two share a place: ["last = score", "last = None if score == last else score"]
    ties by the first letter: ["rows.sort()\n", "rows.sort(key=lambda row: row[0][0])\n"]
