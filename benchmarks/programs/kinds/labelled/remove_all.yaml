right:
  slices.py: |
    def remove_all(values, target):
        before = len(values)
        values[:] = [v for v in values if v != target]
        return before - len(values)

    data = [1, 2, 1]
    print(remove_all(data, 1), data)
  removes.py: |
    def remove_all(lst, x):
        count = 0
        while x in lst:
            lst.remove(x)
            count += 1
        return count

    nums = [int(t) for t in input("Numbers: ").split()]
    x = int(input("Remove: "))
    print("Removed", remove_all(nums, x))
  backwards.py: |
    import unittest

    def remove_all(values: list[int], target: int) -> int:
        """Delete from the end, so that the indices stay valid."""
        removed = 0
        for i in range(len(values) - 1, -1, -1):
            if values[i] == target:
                del values[i]
                removed += 1
        return removed

    class Tests(unittest.TestCase):
        def test_none(self):
            self.assertEqual(remove_all([], 1), 0)

    unittest.main()
  compacts.py: |
    DEBUG = True

    def log(*parts):
        if DEBUG:
            print("debug:", *parts)

    def remove_all(values, target):
        kept = 0
        for v in values:
            if v != target:
                values[kept] = v
                kept += 1
        removed = len(values) - kept
        log(kept, removed)
        del values[kept:]
        return removed

    assert remove_all([3, 3], 3) == 2
    if __name__ == "__main__":
        print(remove_all([1], int(input())))
wrong:
  slices.py:
    rebinds the name: ["values[:] =", "values ="]
    drops zeros too: ["if v != target", "if v and v != target"]
    returns the list: ["return before - len(values)", "return values"]
  removes.py:
    only the first: ["while x in lst:", "if x in lst:"]
    removes while it iterates: ["while x in lst:\n        lst.remove(x)\n        count += 1", "for v in lst:\n        if v == x:\n            lst.remove(v)\n            count += 1"]
    prints the count: ["return count", "print(count)"]
  backwards.py:
    skips the first item: ["- 1, -1, -1)", "- 1, 0, -1)"]
    compares identity: ["values[i] == target", "values[i] is target"]
    swaps with the last: ["del values[i]", "values[i] = values[-1]; values.pop()"]
  compacts.py:
    cuts by a negative index: ["del values[kept:]", "del values[-removed:]"]
