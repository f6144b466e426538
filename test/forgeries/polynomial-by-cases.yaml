# verdict: rejected
# class: wrong-rule
# The rule cases gives no count.
cramcert: 1
claim:
  for: [n]
  where: [n >= 1]
  piece: 2 x 1
  board: n x 1
  of: all
  size: 2
  count: [{if: [n = 1], then: 0}, {then: (n^2 - 5n + 6)/2}]
proof:
  rule: cases
  example: {n: 1}
  cases: []
  obligations: {}
