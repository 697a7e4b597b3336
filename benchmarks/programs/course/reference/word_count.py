words = input().split()
print(len(words), max(words, key=len))
