cramcert: 1
claim:
  piece: 2x1
  board: 1x2
  orientation: free
  topology: cylinder
  of: maximal
  repeat: across
  start: [1, 1, 2, 10, 17, 51, 98, 211, 457, 964, 2095]
  recurrence: [1, 2, 1, -1, 2, 1, -1, -1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 11333
  recurrence: [5, -4, 11, -5, 8, -7, 3, -1]
