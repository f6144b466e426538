cramcert: 1
claim:
  for: [n]
  where:
    - n >= 1
  piece: 2 x 1
  board: n x n
  orientation: free
  topology: plane
  of: all
  size: 2
  count:
    - if:
        - n = 1
      then: 0
    - then: 2n^4 - 4n^3 - 5n^2 + 13n - 4
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 2, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 0}
    - {board: 2x2, count: 2, along: rows, splits: 5}
    - {board: 2x3, count: 11, along: rows, splits: 13}
    - {board: 2x4, count: 29, along: rows, splits: 23}
    - {board: 3x3, count: 44, along: rows, splits: 37}
    - {board: 3x4, count: 102, along: rows, splits: 61}
    - {board: 4x4, count: 224, along: rows, splits: 126}
