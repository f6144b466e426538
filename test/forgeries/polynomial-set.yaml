# verdict: rejected
# class: conclusion
# The threshold follows the longest piece of a set.
cramcert: 1
claim:
  for: [n]
  where: [n >= 1]
  pieces: [1x1, 3x1]
  board: n x 1
  of: all
  size: 1
  count: n
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 1, period: 1}}
  recounts:
    - {board: 1x1, count: 1, along: rows, splits: 99}
    - {board: 2x1, count: 2, along: rows, splits: 99}
