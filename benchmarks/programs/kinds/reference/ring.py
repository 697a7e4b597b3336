class Ring:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.items = []

    def push(self, item: int) -> None:
        self.items = [*self.items, item][-self.capacity :]

    def peek(self) -> int:
        if not self.items:
            raise IndexError("the ring is empty")
        return self.items[0]

    def pop(self) -> int:
        item = self.peek()
        del self.items[0]
        return item

    def is_full(self) -> bool:
        return len(self.items) == self.capacity

    def __len__(self) -> int:
        return len(self.items)
