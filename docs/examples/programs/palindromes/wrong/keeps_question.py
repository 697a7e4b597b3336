import re
T = str.maketrans("áàâãéêíóôõúüç", "aaaaeeiooouuc")
for _ in range(int(input())):
    s = input().lower().translate(T)
    s = re.sub(r"[ .,!-]", "", s)
    print("yes" if s == s[::-1] else "no")
