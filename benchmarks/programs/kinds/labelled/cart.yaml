right:
  pairs.py: |
    class Cart:
        def __init__(self):
            self.items = {}

        def add(self, name, price, quantity):
            had = self.items.get(name, (0, 0))[1]
            self.items[name] = (price, had + quantity)

        def remove(self, name):
            return self.items.pop(name, None) is not None

        def units(self):
            return sum(q for _, q in self.items.values())

        def total(self):
            full = sum(p * q for p, q in self.items.values())
            return full * 0.9 if self.units() >= 10 else full

        def names(self):
            return sorted(self.items)

        def __str__(self):
            n, u = len(self.items), self.units()
            return f"{n} item{'s' * (n != 1)}, {u} unit{'s' * (u != 1)}"

    cart = Cart()
    cart.add("tea", 2.5, 2)
    print(cart, cart.total())
  objects.py: |
    class Item:
        def __init__(self, name, price, quantity):
            self.name, self.price, self.quantity = name, price, quantity

    def plural(n, word):
        return str(n) + " " + word + ("" if n == 1 else "s")

    class Cart:
        def __init__(self):
            self.__items = []

        def add(self, name, price, quantity=1):
            for item in self.__items:
                if item.name == name:
                    item.price = price
                    item.quantity += quantity
                    return
            self.__items.append(Item(name, price, quantity))
            print("added", name)

        def remove(self, name):
            for item in self.__items:
                if item.name == name:
                    self.__items.remove(item)
                    return True
            return False

        def total(self):
            total = units = 0
            for item in self.__items:
                total += item.price * item.quantity
                units += item.quantity
            if units > 9:
                total -= total / 10
            return total

        def names(self):
            return sorted(item.name for item in self.__items)

        def __repr__(self):
            units = sum(item.quantity for item in self.__items)
            return plural(len(self.__items), "item") + ", " + plural(units, "unit")

    shop = Cart()
    name = input("Item: ")
    while name != "":
        shop.add(name, float(input("Price: ")))
        name = input("Item: ")
  cents.py: |
    from collections import Counter

    class Cart:
        DISCOUNT_FROM = 10

        def __init__(self):
            self.cents = {}
            self.count = Counter()

        def add(self, name, price, quantity):
            self.cents[name] = round(price * 100)
            self.count[name] += quantity

        def remove(self, name):
            if name not in self.cents:
                return False
            del self.cents[name]
            del self.count[name]
            return True

        def total(self):
            percent = 90 if sum(self.count.values()) >= Cart.DISCOUNT_FROM else 100
            return sum(self.cents[n] * self.count[n] for n in self.cents) * percent / 10000

        def names(self):
            return sorted(self.cents.keys())

        def __str__(self):
            n, u = len(self.cents), sum(self.count.values())
            return "%d %s, %d %s" % (n, "item" if n == 1 else "items", u, "unit" if u == 1 else "units")

    def main():
        assert Cart().total() == 0

    if __name__ == "__main__":
        main()
  running.py: |
    class Cart:
        def __init__(self):
            self.lines, self.sum, self.units = {}, 0.0, 0

        def add(self, name, price, quantity):
            if name in self.lines:
                quantity += self.lines[name][1]
                self.remove(name)
            self.lines[name] = [price, quantity]
            self.sum += price * quantity
            self.units += quantity

        def remove(self, name):
            try:
                price, quantity = self.lines.pop(name)
            except KeyError:
                return False
            self.sum -= price * quantity
            self.units -= quantity
            return True

        def total(self):
            return self.sum * (0.9 if self.units >= 10 else 1)

        def names(self):
            names = list(self.lines)
            names.sort()
            return names

        def __str__(self):
            items = "1 item" if len(self.lines) == 1 else f"{len(self.lines)} items"
            return items + (", 1 unit" if self.units == 1 else f", {self.units} units")

    print(Cart())
wrong:
  pairs.py:
    replaces the quantity: ["had + quantity", "quantity"]
    above ten only: [">= 10", "> 10"]
    zero is singular: ["(n != 1)", "(n > 1)", "(u != 1)", "(u > 1)"]
    not sorted: ["sorted(self.items)", "list(self.items)"]
  objects.py:
    keeps the old price: ["                item.price = price\n", ""]
    looks at the first item only: ["                return True\n        return False", "                return True\n            return False\n        return False"]
  cents.py:
    cuts the cents: ["round(price * 100)", "int(price * 100)"]
    remembers a removed quantity: ["        del self.count[name]\n", ""]
  running.py:
    discounts at each call: ["return self.sum * (0.9 if self.units >= 10 else 1)", "self.sum *= 0.9 if self.units >= 10 else 1\n        return self.sum"]
    units are always plural: ["\", 1 unit\"", "\", 1 units\""]
