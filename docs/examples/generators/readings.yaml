input:
  - readings: {repeat: [0, 500], until: 999, int: [-50, 60]}
examples:
  - "12\n15\n19\n7\n999\n"
edges:
  no readings: len(readings) == 0
