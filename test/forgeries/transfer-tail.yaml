# verdict: rejected
# class: wrong-rule
# A transfer knows no tail.
cramcert: 1
claim:
  piece: 2x1
  board: 1x2
  of: tilings
  repeat: across
  start: [1, 1]
  recurrence: [1, 1]
  tail: 1x2
proof:
  rule: transfer
  cases: 6
  recurrence: [1, 1]
