grades = []
while (grade := int(input())) != -1:
    grades.append(grade)
print("passed:", sum(grade >= 6 for grade in grades))
print("highest:", max(grades))
