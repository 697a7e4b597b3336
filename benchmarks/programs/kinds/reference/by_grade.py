def by_grade(marks: dict[str, int]) -> dict[str, set[str]]:
    groups = {}
    for name, mark in marks.items():
        letter = "A" if mark >= 90 else "B" if mark >= 75 else "C" if mark >= 50 else "F"
        groups[letter] = groups.get(letter, set()) | {name}
    return groups
