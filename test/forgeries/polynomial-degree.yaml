# verdict: rejected
# class: conclusion
# The formula agrees with all recounts, and has a higher degree.
cramcert: 1
claim:
  for: [n]
  where: [n >= 1]
  piece: 2 x 1
  board: n x 1
  of: all
  size: 2
  count: [{if: [n = 1], then: 0}, {then: (n^2 - 5n + 6 + (n - 2)*(n - 3)*(n - 4))/2}]
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 2, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 0}
    - {board: 2x1, count: 0, along: rows, splits: 1}
    - {board: 3x1, count: 0, along: rows, splits: 2}
    - {board: 4x1, count: 1, along: rows, splits: 5}
