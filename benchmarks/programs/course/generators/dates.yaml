# A day, a month and a year. Print the next day, or "invalid".
input:
  - {day: {int: [1, 31]}, month: {int: [1, 12]}, year: {int: [1600, 2400]}}
