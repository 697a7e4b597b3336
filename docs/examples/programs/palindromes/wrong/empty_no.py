import unicodedata
n = int(input())
for i in range(n):
    s = input().lower()
    s = unicodedata.normalize("NFKD", s).encode("ascii", "ignore").decode()
    t = "".join(c for c in s if c.isalnum())
    ok = len(t) > 0
    for j in range(len(t) // 2):
        if t[j] != t[-1 - j]:
            ok = False
    print("yes" if ok else "no")
