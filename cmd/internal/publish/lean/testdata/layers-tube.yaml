cramcert: 1
claim:
  piece: 2x1
  board: 3x1
  orientation: free
  topology: cylinder
  of: smallest
  repeat: down
  up-to: rotation
  start: [1, 1, 2, 3]
  recurrence: [2, 2, -4]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 8132
  recurrence: [7, -14, 8, 0]
