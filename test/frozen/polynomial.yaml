cramcert: 1
claim:
  for: [n, m]
  where:
    - n >= 1
    - m >= 1
  piece: 2 x 1
  board: n x m
  orientation: free
  topology: plane
  of: all
  size: 3
  count:
    - if:
        - n <= 2
        - m <= 2
      then: 0
    - if:
        - m = 1
      then: (n^3 - 12n^2 + 47n - 60)/6
    - if:
        - m = 2
      then: (9n^3 - 63n^2 + 154n - 132)/2
    - if:
        - n = 1
      then: (m^3 - 12m^2 + 47m - 60)/6
    - if:
        - n = 2
      then: (9m^3 - 63m^2 + 154m - 132)/2
    - then: (8m^3*n^3 - 12m^3*n^2 - 12m^2*n^3 + 6m^3*n - 72m^2*n^2 + 6m*n^3 - m^3 + 117m^2*n + 117m*n^2 - n^3 - 39m^2 + 106m*n - 39n^2 - 272m - 272n + 312)/6
proof:
  rule: polynomial
  example: {m: 1, n: 1}
  classes: {m: {from: 3, period: 1}, n: {from: 3, period: 1}}
  recounts:
    - {board: 1x1, count: 0, along: rows, splits: 0}
    - {board: 1x2, count: 0, along: rows, splits: 1}
    - {board: 1x3, count: 0, along: rows, splits: 2}
    - {board: 1x4, count: 0, along: rows, splits: 4}
    - {board: 1x5, count: 0, along: rows, splits: 6}
    - {board: 1x6, count: 1, along: rows, splits: 9}
    - {board: 2x2, count: 0, along: rows, splits: 5}
    - {board: 2x3, count: 3, along: rows, splits: 13}
    - {board: 2x4, count: 26, along: rows, splits: 25}
    - {board: 2x5, count: 94, along: rows, splits: 39}
    - {board: 2x6, count: 234, along: rows, splits: 53}
    - {board: 3x3, count: 56, along: rows, splits: 42}
    - {board: 3x4, count: 267, along: rows, splits: 78}
    - {board: 3x5, count: 758, along: rows, splits: 114}
    - {board: 3x6, count: 1654, along: rows, splits: 150}
    - {board: 4x4, count: 1044, along: rows, splits: 184}
    - {board: 4x5, count: 2696, along: rows, splits: 264}
    - {board: 4x6, count: 5566, along: rows, splits: 344}
    - {board: 5x5, count: 6632, along: rows, splits: 536}
    - {board: 5x6, count: 13295, along: rows, splits: 696}
    - {board: 6x6, count: 26172, along: rows, splits: 1288}
