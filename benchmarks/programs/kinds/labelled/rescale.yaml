right:
  broadcast.py: |
    import numpy as np

    def rescale(table):
        low = table.min(axis=0)
        span = table.max(axis=0) - low
        span[span == 0] = 1
        return (table - low) / span

    a = np.random.randint(0, 10, (3, 4))
    print(a)
    print(rescale(a))
  loops.py: |
    import numpy

    def rescale(table):
        rows, columns = table.shape
        out = numpy.zeros((rows, columns))
        for j in range(columns):
            low, high = min(table[:, j]), max(table[:, j])
            for i in range(rows):
                if high > low:
                    out[i, j] = (table[i, j] - low) / (high - low)
        return out

    n = int(input())
    print(rescale(numpy.array([input().split() for _ in range(n)], dtype=int)))
  nans.py: |
    import numpy as np
    import matplotlib.pyplot as plt
    np.seterr(invalid="ignore")

    def rescale(x):
        x = x.astype(float)
        x -= x.min(0)
        return np.nan_to_num(x / x.max(0))

    plt.imshow(rescale(np.eye(3)))
    plt.show()
  columns.py: |
    from numpy import *

    def one(column):
        if ptp(column) == 0:
            return zeros(len(column))
        return interp(column, [column.min(), column.max()], [0, 1])

    def rescale(table):
        return array([one(column) for column in table.T]).T

    if __name__ == "__main__":
        testing.assert_allclose(rescale(array([[1], [3]])), [[0], [1]])
wrong:
  broadcast.py:
    divides by zero: ["    span[span == 0] = 1\n", ""]
    changes the argument: ["return (table - low) / span", "table -= low\n    return table / span"]
    adds a small number: ["span[span == 0] = 1", "span = span + 0.001"]
    the least of the whole table: ["table.min(axis=0)", "table.min()"]
  loops.py:
    an array of integers: ["numpy.zeros((rows, columns))", "numpy.zeros_like(table)"]
    the greatest starts at zero: ["max(table[:, j])", "max(0, *table[:, j])"]
  nans.py:
    rounds to four places: ["x / x.max(0))", "x / x.max(0)).round(4)"]
  columns.py:
    not transposed back: ["table.T]).T", "table.T])"]
    keeps a constant column: ["return zeros(len(column))", "return column"]
    squeezes the shape: ["table.T]).T", "table.T]).T.squeeze()"]
