# Students write this function. Each case is a call of it, such as top_k([3, 1], 1).
function: top_k

# Its parameters, by their names in the reference.
input:
  - numbers: {count: [1, 30], int: [-50, 50]}
  - k: {int: [0, len(numbers)]}

examples:
  - top_k([3, 9, 4], 2)

# The function must leave this argument as it was.
unchanged: numbers

# Rules on the code, if the statement has any.
# forbid: [sorted, .sort, import heapq]
