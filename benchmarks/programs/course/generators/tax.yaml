# An income in cents. Tax is 0% to 2000.00, 8% of the part to 3000.00, 18% to 4500.00, then 28%.
input:
  - cents: {int: [0, 10^7]}
