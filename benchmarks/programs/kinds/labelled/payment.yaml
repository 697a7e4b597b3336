right:
  formula.py: |
    def payment(principal, rate, years):
        n = years * 12
        if rate == 0:
            return principal / n
        r = rate / 100 / 12
        return principal * r / (1 - (1 + r) ** -n)

    p = float(input("Principal: "))
    r = float(input("Rate: "))
    n = int(input("Years: "))
    print(f"You pay {payment(p, r, n):.2f}")
  growth.py: |
    import math
    MONTHS = 12

    def payment(principal, rate, years):
        r, n = rate / (100 * MONTHS), years * MONTHS
        growth = math.pow(1 + r, n)
        try:
            return principal * r * growth / (growth - 1)
        except ZeroDivisionError:
            return principal / n

    assert math.isclose(payment(1200, 0, 1), 100)
    print("all tests passed")
  discounts.py: |
    def payment(principal, rate, years):
        worth, factor = 0, 1
        for month in range(12 * years):
            factor /= 1 + rate / 1200
            worth += factor
        return principal / worth

    for years in (10, 20, 30):
        print(years, payment(100000, 5, years))
  exact.py: |
    from fractions import Fraction

    monthly = lambda rate: Fraction(str(rate)) / 1200

    def payment(principal, rate, years):
        """
        >>> payment(1200, 0, 1)
        100.0
        """
        r = monthly(rate)
        if not r:
            return principal / (12 * years)
        return float(Fraction(str(principal)) * r / (1 - 1 / (1 + r) ** (12 * years)))

    import doctest
    doctest.testmod(verbose=True)
wrong:
  formula.py:
    no case for zero: ["    if rate == 0:\n        return principal / n\n", ""]
    rounds to cents: ["return principal * r / (1 - (1 + r) ** -n)", "return round(principal * r / (1 - (1 + r) ** -n), 2)"]
    whole division without interest: ["principal / n", "principal // n"]
    takes small rates for fractions: ["r = rate / 100 / 12", "r = (rate / 100 if rate >= 1 else rate) / 12"]
    returns text: ["return principal * r / (1 - (1 + r) ** -n)", "return str(principal * r / (1 - (1 + r) ** -n))"]
  growth.py:
    divides by years without interest: ["return principal / n", "return principal / years"]
    rounds the monthly rate: ["rate / (100 * MONTHS)", "round(rate / (100 * MONTHS), 6)"]
  discounts.py:
    a month short: ["range(12 * years)", "range(1, 12 * years)"]
    cuts the cents: ["principal / worth", "int(principal) / worth"]
  exact.py:
    a whole rate: ["Fraction(str(rate))", "Fraction(int(rate))"]
