# verdict: rejected
# class: conclusion
# A cylinder has other counts than its transpose.
cramcert: 1
claim:
  for: [n]
  where: [n = 3]
  piece: 2 x 1
  board: 1 x n
  of: all
  size: 1
  topology: cylinder
  count: n
proof:
  rule: polynomial
  example: {n: 3}
  classes: {n: {from: 3, period: 1}}
  recounts:
    - {board: 3x1, count: 3, along: rows, splits: 99}
    - {board: 4x1, count: 4, along: rows, splits: 99}
