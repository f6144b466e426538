cramcert: 1
claim:
  for: [n]
  where:
    - n >= 1
  piece: 2 x 2
  board: n x n
  orientation: free
  topology: torus
  of: all
  size: 3
  count:
    - if:
        - n <= 3
      then: 0
    - then: (n^6 - 27n^4 + 194n^2)/6
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 4, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 0}
    - {board: 2x2, count: 0, along: rows, splits: 1}
    - {board: 3x3, count: 0, along: rows, splits: 4}
    - {board: 4x4, count: 48, along: rows, splits: 58}
    - {board: 4x5, count: 180, along: rows, splits: 128}
    - {board: 4x6, count: 488, along: rows, splits: 242}
    - {board: 4x7, count: 1036, along: rows, splits: 356}
    - {board: 5x5, count: 600, along: rows, splits: 291}
    - {board: 5x6, count: 1420, along: rows, splits: 529}
    - {board: 5x7, count: 2765, along: rows, splits: 767}
    - {board: 6x6, count: 3108, along: rows, splits: 1524}
    - {board: 6x7, count: 5768, along: rows, splits: 2178}
    - {board: 7x7, count: 10388, along: rows, splits: 4750}
