# verdict: rejected
# class: conclusion
# The threshold of the height follows the height of the piece.
cramcert: 1
claim:
  for: [n]
  where: [n >= 1]
  piece: 1 x 2
  orientation: fixed
  board: 1 x n
  of: all
  size: 2
  count: 0
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 1, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 99}
    - {board: 1x2, count: 0, along: rows, splits: 99}
    - {board: 1x3, count: 0, along: rows, splits: 99}
