cramcert: 1
claim:
  for: [n]
  where:
    - n >= 1
  piece:
    - x.
    - xx
  board: n x n
  orientation: free
  topology: plane
  of: all
  size: 2
  count:
    - if:
        - n = 1
      then: 0
    - then: 8n^4 - 32n^3 - 6n^2 + 140n - 128
proof:
  rule: polynomial
  example: {n: 1}
  classes: {n: {from: 2, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 0}
    - {board: 2x2, count: 0, along: rows, splits: 2}
    - {board: 2x3, count: 2, along: rows, splits: 6}
    - {board: 2x4, count: 20, along: rows, splits: 11}
    - {board: 3x3, count: 22, along: rows, splits: 15}
    - {board: 3x4, count: 106, along: rows, splits: 35}
    - {board: 4x4, count: 336, along: rows, splits: 93}
