# verdict: rejected
# class: conclusion
# The ways follow this recurrence, but the best sizes repeat only every third layer.
cramcert: 1
claim:
  piece: 3x1
  board: 1x1
  orientation: free
  topology: plane
  of: largest
  repeat: across
  start: [1, 1, 1, 1, 2, 3, 1, 3, 6]
  recurrence: [0, 0, 3, 0, 0, -3, 0, 0, 1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 9999
  recurrence: [0, 0, 3, 0, 0, -3, 0, 0, 1]
