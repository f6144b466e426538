# verdict: rejected
# class: conclusion
# The height of a torus has the threshold of a glued side.
cramcert: 1
claim:
  for: [n]
  where: [n >= 1]
  piece: 2 x 1
  board: 1 x n
  of: all
  size: 1
  topology: torus
  count: n - 1
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 1, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 99}
    - {board: 1x2, count: 1, along: rows, splits: 99}
