# verdict: rejected
# class: malformed
# The tail is broader than the block.
cramcert: 1
claim:
  piece: 2x1
  board: 1x1
  orientation: free
  topology: plane
  of: largest
  tail: 2x1
  repeat: down
  start: [1, 1, 1, 2]
  recurrence: [0, 2, 0, -1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 57
  recurrence: [2, -1]
