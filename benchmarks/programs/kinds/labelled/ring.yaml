right:
  listed.py: |
    class Ring:
        def __init__(self, capacity):
            self.capacity = capacity
            self.items = []

        def push(self, item):
            if self.is_full():
                self.items.pop(0)
            self.items.append(item)

        def pop(self):
            return self.items.pop(0)

        def peek(self):
            return self.items[0]

        def is_full(self):
            return len(self.items) == self.capacity

        def __len__(self):
            return len(self.items)

    ring = Ring(2)
    ring.push(1)
    print(ring.pop())
    print(ring.pop())
  circular.py: |
    class Ring(object):
        def __init__(self, n):
            self._slots = [None] * n
            self._head = self._size = 0

        def __len__(self):
            return self._size

        def is_full(self):
            return self._size == len(self._slots)

        def push(self, x):
            self._slots[(self._head + self._size) % len(self._slots)] = x
            if self.is_full():
                self._head = (self._head + 1) % len(self._slots)
            else:
                self._size += 1
            return self

        def peek(self):
            if self._size == 0:
                raise IndexError("empty")
            return self._slots[self._head]

        def pop(self):
            x = self.peek()
            self._head = (self._head + 1) % len(self._slots)
            self._size -= 1
            return x

    r = Ring(int(input("capacity: ")))
    for word in input().split():
        r.push(int(word))
  inherits.py: |
    from collections import deque

    class Ring(deque):
        def __init__(self, capacity):
            super().__init__(maxlen=capacity)

        push = deque.append

        def pop(self):
            return self.popleft()

        def peek(self):
            return self[0]

        def is_full(self):
            return len(self) == self.maxlen

    if __name__ == "__main__":
        print(Ring(3))
  linked.py: |
    from __future__ import annotations
    from dataclasses import dataclass

    @dataclass
    class Node:
        value: int
        next: Node | None = None

    class Empty(IndexError):
        pass

    @dataclass
    class Ring:
        capacity: int
        first: Node | None = None
        last: Node | None = None
        size: int = 0

        def push(self, item):
            if self.is_full():
                self.pop()
            node = Node(item)
            if self.first is None:
                self.first = node
            else:
                self.last.next = node
            self.last = node
            self.size += 1

        def peek(self):
            if self.first is None:
                raise Empty()
            return self.first.value

        def pop(self):
            value = self.peek()
            self.first = self.first.next
            self.size -= 1
            return value

        def is_full(self):
            return self.size >= self.capacity

        def __len__(self):
            return self.size

    assert len(Ring(1)) == 0
wrong:
  listed.py:
    drops the newest: ["            self.items.pop(0)", "            self.items.pop()"]
    peeks at the newest: ["self.items[0]", "self.items[-1]"]
    pops nothing when empty: ["return self.items.pop(0)", "return self.items.pop(0) if self.items else None"]
    one list for all rings: ["        self.items = []\n", "", "class Ring:\n", "class Ring:\n    items = []\n"]
  circular.py:
    pop does not wrap: ["self._head = (self._head + 1) % len(self._slots)\n        self._size -= 1", "self._head += 1\n        self._size -= 1"]
    takes zero for empty: ["if self._size == 0:", "if self._size == 0 or not self._slots[self._head]:"]
    an old slot counts as an item: ["if self._size == 0:", "if self._slots[self._head] is None:"]
  inherits.py:
    a stack: ["self.popleft()", "super().pop()"]
  linked.py:
    counts down before the check: ["        value = self.peek()\n        self.first = self.first.next\n        self.size -= 1", "        self.size -= 1\n        value = self.peek()\n        self.first = self.first.next"]
    appends to a node that has left: ["if self.first is None:\n            self.first = node", "if self.last is None:\n            self.first = node"]
