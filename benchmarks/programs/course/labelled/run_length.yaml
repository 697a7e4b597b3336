right:
  groups.py: |
    from itertools import groupby
    s = input()
    out = ""
    for letter, run in groupby(s):
        n = len(list(run))
        out += letter + (str(n) if n > 1 else "")
    print(out)
wrong:
  groups.py:
    one digit: ["str(n)", "chr(48 + n)"]
    two digits: ["str(n)", "str(n % 100)"]
    counts the whole word: ["len(list(run))", "s.count(letter)"]
    pairs have no count: ["n > 1", "n > 2"]
    sorts first: ["groupby(s)", "groupby(sorted(s))"]
    cuts at a hundred: ["input()", "input()[:100]"]
