# Students write this class. Each case makes one object, and calls some of its methods.
class: Account

input:
  # The parameters of __init__.
  - opening: {int: [0, 100]}
  # The calls. Each line starts with a method's name, and goes on with its arguments.
  - calls:
      repeat: [1, 12]
      either:
        - line: {method: deposit, amount: {int: [1, 100]}}
        - line: {method: withdraw, amount: {int: [1, 150]}}
        - line: {method: balance}

# Where the reference raises this, so must a student's class.
raises: ValueError
