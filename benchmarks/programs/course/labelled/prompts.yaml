right:
  asking.py: |
    passed = highest = 0
    while True:
        grade = int(input("Next grade? "))
        if grade < 0:
            break
        if grade >= 6:
            passed += 1
        if grade > highest:
            highest = grade
    print("passed:", passed)
    print("highest:", highest)
wrong:
  asking.py:
    zero ends the input: ["grade < 0", "grade <= 0"]
    six fails: ["grade >= 6", "grade > 6"]
    only a pass can be highest: ["if grade > highest", "if grade > highest and grade >= 6"]
    the highest starts at one: ["passed = highest = 0", "passed, highest = 0, 1"]
    a pass is never highest: ["if grade > highest", "elif grade > highest"]
