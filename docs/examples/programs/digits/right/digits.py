# No for or while here. The variable sum is not the function of that name.
def add(digits):
    if digits == "":
        return 0
    sum = int(digits[0]) + add(digits[1:])
    return sum


print(add(input().strip()))
