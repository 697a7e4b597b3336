class Cart:
    def __init__(self):
        self.prices = {}
        self.quantities = {}

    def add(self, name: str, price: float, quantity: int) -> None:
        self.prices[name] = price
        self.quantities[name] = self.quantities.get(name, 0) + quantity

    def remove(self, name: str) -> bool:
        found = name in self.prices
        if found:
            del self.prices[name], self.quantities[name]
        return found

    def total(self) -> float:
        amount = sum(self.prices[name] * count for name, count in self.quantities.items())
        return amount * 0.9 if sum(self.quantities.values()) >= 10 else amount

    def names(self) -> list[str]:
        return sorted(self.prices)

    def __str__(self) -> str:
        counts = {"item": len(self.prices), "unit": sum(self.quantities.values())}
        return ", ".join(f"{n} {word}" if n == 1 else f"{n} {word}s" for word, n in counts.items())
