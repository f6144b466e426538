# verdict: rejected
# class: wrong-rule
# The rule is for families.
cramcert: 1
claim:
  piece: 2x1
  board: 4x1
  of: all
  size: 2
  count: 1
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 2, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 0}
    - {board: 2x1, count: 0, along: rows, splits: 1}
    - {board: 3x1, count: 0, along: rows, splits: 2}
    - {board: 4x1, count: 1, along: rows, splits: 5}
