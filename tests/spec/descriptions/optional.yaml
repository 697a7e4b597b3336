input:
  - shape: {choice: [circle, right triangle]}
  - radius: {decimal: [0.1, 99], when: shape == "circle"}
  - sides: {when: shape != "circle", count: 3, int: [1, 100], sorted: true}
  - where: shape == "circle" or sides[0] + sides[1] > sides[2]
  - unit: {repeat: [0, 1], choice: [cm, in]}
examples: ["circle\n2.5\n", "right triangle\n3 4 5\ncm\n"]
edges:
  Pythagoras: sides[0]^2 + sides[1]^2 == sides[2]^2 and sides[0] > 10
