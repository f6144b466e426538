# verdict: rejected
# class: conclusion
# On a ring of two cells, two placements are one, so the threshold for one piece is 3.
cramcert: 1
claim:
  for: [n]
  where: [n >= 2]
  piece: 2 x 1
  board: n x 1
  of: all
  size: 1
  topology: cylinder
  count: 2n - 3
proof:
  rule: polynomial
  example: {n: 2}
  classes: {n: {from: 2, period: 1}}
  recounts:
    - {board: 2x1, count: 1, along: rows, splits: 99}
    - {board: 3x1, count: 3, along: rows, splits: 99}
