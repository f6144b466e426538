cramcert: 1
claim:
  for: [n]
  where:
    - n >= 0
  piece: 2 x 2
  board: (n + 1) x (n + 1)
  orientation: free
  topology: plane
  of: all
  size: 4
  count:
    - if:
        - n <= 2
      then: 0
    - then: (n^8 - 54n^6 + 72n^5 + 995n^4 - 2472n^3 - 5094n^2 + 21480n - 17112)/24
proof:
  rule: polynomial
  example: {n: 0}
  classes: {n: {from: 3, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 0}
    - {board: 2x2, count: 0, along: rows, splits: 1}
    - {board: 3x3, count: 0, along: rows, splits: 4}
    - {board: 4x4, count: 1, along: rows, splits: 22}
    - {board: 4x5, count: 9, along: rows, splits: 37}
    - {board: 4x6, count: 65, along: rows, splits: 59}
    - {board: 4x7, count: 250, along: rows, splits: 82}
    - {board: 4x8, count: 726, along: rows, splits: 105}
    - {board: 5x5, count: 79, along: rows, splits: 69}
    - {board: 5x6, count: 454, along: rows, splits: 110}
    - {board: 5x7, count: 1566, along: rows, splits: 154}
    - {board: 5x8, count: 4103, along: rows, splits: 198}
    - {board: 6x6, count: 1987, along: rows, splits: 239}
    - {board: 6x7, count: 6014, along: rows, splits: 321}
    - {board: 6x8, count: 14510, along: rows, splits: 403}
    - {board: 7x7, count: 16834, along: rows, splits: 548}
    - {board: 7x8, count: 38562, along: rows, splits: 688}
    - {board: 8x8, count: 85275, along: rows, splits: 1193}
