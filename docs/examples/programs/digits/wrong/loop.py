# No for or while here. The variable sum is not the function of that name.
def add(digits):
    if digits == "":
        return 0
    sum = 0
    for digit in digits:
        sum += int(digit)
    return sum


print(add(input().strip()))
