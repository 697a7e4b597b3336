capital, rate, years = input().split()
print(f"{int(capital) * (1 + float(rate) / 100) ** int(years):.2f}")
