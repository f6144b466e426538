cramcert: 1
claim:
  piece: 2x1
  board: 2x3
  orientation: free
  topology: plane
  of: tilings
  repeat: across
  up-to: symmetry
  start: [1, 2, 5, 14, 46, 156, 561]
  recurrence: [5, -1, -19, 19, 1, -5, 1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 969
  recurrence: [19, -76, 76, -19, 1]
