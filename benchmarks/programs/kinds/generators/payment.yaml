function: payment
input:
  - principal: {decimal: [100, 1000000], places: 2}
  - rate: {decimal: [0, 30]}
  - years: {int: [1, 40]}
