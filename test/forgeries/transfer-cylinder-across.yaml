# verdict: rejected
# class: wrong-rule
# Across a cylinder, the ends of the strip would be glued.
cramcert: 1
claim:
  piece: 2x1
  board: 1x2
  of: tilings
  repeat: across
  start: [1, 1]
  recurrence: [1, 1]
  topology: cylinder
proof:
  rule: transfer
  cases: 6
  recurrence: [1, 1]
