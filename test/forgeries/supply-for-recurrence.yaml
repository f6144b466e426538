# verdict: rejected
# class: wrong-rule
# A transfer lets the piece repeat.
cramcert: 1
claim:
  supply: 1
  piece: 2x1
  board: 1x2
  of: tilings
  repeat: across
  start: [1, 1]
  recurrence: [1, 1]
proof:
  rule: transfer
  cases: 6
  recurrence: [1, 1]
