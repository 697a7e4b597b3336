import sys

found = []
with open("words.txt") as file:
    for line in file:
        word = line.strip()
        if len(line) >= int(sys.argv[1]) and word not in found:
            found.append(word)
with open("long.txt", "w") as file:
    for word in sorted(found):
        print(word, file=file)
print(len(found))
