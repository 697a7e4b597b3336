balance = 0
while (words := input().split())[0] != "end":
    if words[0] == "deposit":
        balance += int(words[1])
    elif words[0] == "balance":
        print(balance)
    elif int(words[1]) > balance:
        print("refused")
    else:
        balance -= int(words[1])
print("final", balance)
