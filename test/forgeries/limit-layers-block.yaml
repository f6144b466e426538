# verdict: undecided
# class: limit
# The length of the first long strip wraps round in 64 bits.
cramcert: 1
claim:
  piece: 2x1
  board: 999999999999999999x1
  orientation: free
  topology: plane
  of: largest
  repeat: across
  start: [1, 1, 1, 2]
  recurrence: [0, 2, 0, -1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 57
  recurrence: [2, -1]
