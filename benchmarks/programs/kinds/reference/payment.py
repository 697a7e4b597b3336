def payment(principal: float, rate: float, years: int) -> float:
    months = 12 * years
    monthly = rate / 1200
    if monthly == 0:
        return principal / months
    return principal * monthly / (1 - (1 + monthly) ** -months)
