cramcert: 1
claim:
  pieces:
    - 2x1
    - [x., xx]
  board: 1000000x2
  orientation: free
  topology: cylinder
  of: all
  size: 2
  count: 24499942500000
proof:
  rule: instance
  values: {n: 1000000}
  theorem:
    claim:
      for: [n]
      where:
        - n >= 3
      pieces:
        - 2x1
        - [x., xx]
      board: n x 2
      orientation: free
      topology: cylinder
      of: all
      size: 2
      count: (49n^2 - 115n)/2
    proof:
      rule: polynomial
      example: {n: 3}
      classes: {n: {from: 3, period: 1}}
      recounts:
        - {board: 3x2, count: 48, along: rows, splits: 23}
        - {board: 4x2, count: 162, along: columns, splits: 46}
        - {board: 5x2, count: 325, along: columns, splits: 74}
