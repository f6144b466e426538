cramcert: 1
claim:
  piece: 2x1
  board: 1x4
  orientation: free
  topology: torus
  of: tilings
  repeat: across
  start: [1, 2, 9, 50, 272, 722, 3108, 10082, 39952, 140450, 537636]
  recurrence: [4, 6, -28, 0, 28, -6, -4, 1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 13478
  recurrence: [21, -106, 106, -21, 1]
