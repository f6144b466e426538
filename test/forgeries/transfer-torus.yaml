# verdict: rejected
# class: wrong-rule
# A transfer does not glue the ends of a strip.
cramcert: 1
claim:
  piece: 2x1
  board: 1x2
  of: tilings
  repeat: down
  start: [1, 1]
  recurrence: [1, 1]
  topology: torus
proof:
  rule: transfer
  cases: 6
  recurrence: [1, 1]
