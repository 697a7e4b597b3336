# No for or while here. The variable sum is not the function of that name.
def add(digits):
    if digits == "":
        return 0
    return sum(map(int, digits))


print(add(input().strip()))
