class Account:
    def __init__(self, opening: int) -> None:
        self._balance = opening

    def deposit(self, amount: int) -> None:
        self._balance += amount

    def withdraw(self, amount: int) -> None:
        if amount > self._balance:
            raise ValueError("not enough money")
        self._balance -= amount

    def balance(self) -> int:
        return self._balance
