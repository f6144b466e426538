# verdict: rejected
# class: conclusion
# No strip that is counted has 50 dominoes, but later ones do.
cramcert: 1
claim:
  piece: 2x1
  board: 1x1
  orientation: free
  topology: plane
  of: tilings
  size: 50
  repeat: across
  start: []
  recurrence: []
proof:
  rule: layers
  from: 0
  period: 1
  splits: 9999
  recurrence: [1]
