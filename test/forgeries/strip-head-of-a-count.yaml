# verdict: rejected
# class: malformed
# Only a recurrence has a head.
cramcert: 1
claim:
  piece: 2x1
  board: 1x1
  orientation: free
  topology: plane
  of: largest
  head: 1x1
  count: 1
proof:
  rule: layers
  from: 0
  period: 1
  splits: 57
  recurrence: [2, -1]
