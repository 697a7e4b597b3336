right:
  chain.py: |
    def letter(mark):
        if mark >= 90:
            return "A"
        elif mark >= 75:
            return "B"
        elif mark >= 50:
            return "C"
        return "F"

    def by_grade(marks):
        groups = {}
        for name, mark in marks.items():
            groups.setdefault(letter(mark), set()).add(name)
        return groups

    marks = {"Ana": 91, "Rui": 12}
    print(by_grade(marks))
  default.py: |
    from collections import defaultdict
    from bisect import bisect_right

    def by_grade(marks):
        result = defaultdict(set)
        for name in sorted(marks):
            result["FCBA"[bisect_right([50, 75, 90], marks[name])]].add(name)
        return result

    result = by_grade(eval(input("marks: ")))
    for key in result:
        print(key, result[key])
  bands.py: |
    BANDS = {"F": range(0, 50), "C": range(50, 75), "B": range(75, 90)}
    BANDS["A"] = range(90, 101)

    def by_grade(marks):
        every = {k: {n for n in marks if marks[n] in band} for k, band in BANDS.items()}
        return {k: names for k, names in every.items() if names}

    def test_empty():
        assert by_grade({}) == {}

    test_empty()
  pops.py: |
    import json

    def by_grade(marks):
        left = dict(marks)
        out = {}
        while left:
            name, mark = left.popitem()
            key = "A" if mark > 89 else "B" if mark > 74 else "C" if mark > 49 else "F"
            if key not in out:
                out[key] = set()
            out[key] |= {name}
        return out

    with open("my_class.json") as file:
        print(by_grade(json.load(file)))
wrong:
  chain.py:
    above 75 only: ["mark >= 75", "mark > 75"]
    lists for sets: ["set()).add(name)", "[]).append(name)"]
    skips a mark of zero: ["        groups.setdefault", "        if mark: groups.setdefault"]
  default.py:
    bisects left: ["bisect_right", "bisect_left"]
    capitalises names: [".add(name)", ".add(name.title())"]
  bands.py:
    leaves out 100: ["range(90, 101)", "range(90, 100)"]
    keeps empty letters: [" if names}", "}"]
  pops.py:
    empties the argument: ["dict(marks)", "marks"]
    a set of letters: ["|= {name}", "|= set(name)"]
    nothing for nobody: ["return out", "return out or None"]
