cramcert: 1
claim:
  piece: 2x2
  board: 2x4
  orientation: free
  topology: plane
  of: largest
  repeat: across
  tail: 1x4
  up-to: rectangle
  start: [1, 2, 4, 6]
  recurrence: [2, 0, -2, 1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 1080
  recurrence: [3, -3, 1]
