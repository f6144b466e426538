# verdict: rejected
# class: wrong-rule
# A transfer does not count the largest packings.
cramcert: 1
claim:
  piece: 2x1
  board: 1x2
  of: largest
  repeat: across
  start: [1, 1]
  recurrence: [1, 1]
proof:
  rule: transfer
  cases: 6
  recurrence: [1, 1]
