import unicodedata

for _ in range(int(input())):
    phrase = unicodedata.normalize("NFD", input().lower())
    kept = [c for c in phrase if c.isalnum()]
    print("yes" if kept == kept[::-1] else "no")
