# A capital, a yearly rate in percent and a number of years. Print the final amount.
input:
  - {capital: {int: [1, 10000]}, rate: {decimal: [0, 15], places: 1}, years: {int: [0, 20]}}
