cramcert: 1
claim:
  piece: 3x1
  board: 1x1
  orientation: free
  topology: plane
  of: largest
  repeat: across
  size: 9
  up-to: symmetry
  start: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 5, 30]
  recurrence: []
proof:
  rule: layers
  from: 12
  period: 3
  splits: 1120
  recurrence: [3, -3, 1]
