input:
  - {n: {int: [1, 1000]}, m: {int: [1, 1000]}, k: {int: [1, min(n, m)], where: k % 2 == 1}}
  - image: {repeat: n, count: m, int: [0, 255]}
  - kernel: {repeat: k, count: k, int: [-9, 9]}
examples: ["1 2 1\n0 255\n-3\n"]
edges:
  symmetric: n == m > 2 and all(image[i][j] == image[j][i] for i in range(n) for j in range(n)) and len(set(flat(image))) > 3
  a large kernel: k == 5
