# verdict: rejected
# class: conclusion
# These counts are not up to symmetry.
cramcert: 1
claim:
  piece: 2x1
  board: 1x1
  orientation: free
  topology: plane
  of: largest
  up-to: symmetry
  repeat: across
  start: [1, 1, 1, 2]
  recurrence: [0, 2, 0, -1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 9999
  recurrence: [2, -1]
