# verdict: rejected
# class: malformed
# A period is above 0.
cramcert: 1
claim:
  piece: 2x1
  board: 1x1
  orientation: free
  topology: plane
  of: largest
  repeat: across
  start: [1, 1, 1, 2]
  recurrence: [0, 2, 0, -1]
proof:
  rule: layers
  from: 0
  period: 0
  splits: 57
  recurrence: [2, -1]
