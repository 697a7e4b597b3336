import sys

least = int(sys.argv[1])
with open("marks.txt") as marks:
    passed = [name for name, mark in map(str.split, marks) if int(mark) >= least]
with open("passed.txt", "w") as out:
    out.writelines(f"{name}\n" for name in passed)
print(len(passed))
