input:
  - limit: {int: [0, 500], to: arguments}
  - products:
      repeat: [0, 25]
      separator: ","
      line: {name: {text: [1, 15], chars: a-z}, quantity: {int: [0, 500]}}
      distinct: name
      to: stock.csv
writes: order.txt
