# verdict: rejected
# class: conclusion
# The largest packings of two strips far out have the size 50.
cramcert: 1
claim:
  piece: 2x1
  board: 1x1
  orientation: free
  topology: plane
  of: largest
  size: 50
  repeat: across
  start: []
  recurrence: []
proof:
  rule: layers
  from: 0
  period: 1
  splits: 9999
  recurrence: [2, -1]
