# verdict: verified
# class: none
# One domino on a ring.
cramcert: 1
claim:
  for: [n]
  where: [n >= 3]
  piece: 2 x 1
  board: n x 1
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
