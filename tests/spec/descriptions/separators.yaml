input:
  - records:
      repeat: [1, 30]
      separator: ;
      line:
        who: {text: [1, 12]}
        at: {separator: ":", line: {h: {int: [0, 23], digits: 2}, m: {int: [0, 59], digits: 2}}}
      sorted: (at.h, at.m)
      until: ""
  - marks: {count: [1, 9], separator: ", ", int: [0, 9]}
examples: ["Ana Li;07:05\nBo;23:59\n\n1, 2, 3\n"]
edges:
  midnight: records[0].at.h + records[0].at.m == 0
