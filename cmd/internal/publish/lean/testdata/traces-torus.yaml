# On a torus 4 wide a piece goes round the window, and leaves both its ends.
cramcert: 1
claim:
  for: [m, n]
  where: [m >= 4, n >= 1]
  piece: 3x1
  orientation: fixed
  topology: torus
  board: m x n
  clumsy: {at-least: (m*n + 4)/5}
proof:
  rule: stretch
  example: {m: 4, n: 1}
  classes: {m: {from: 4, period: 5}, n: {from: 1, period: 5}}
  boards:
    - board: 4x1
      columns: {from: 2, period: 1}
      rows: {from: 0, period: 1}
      bound:
        rule: traces
        divisor: 5
        windows:
          - cells: 3x1
            at: 0,0-3,0
            number: 1
            weights: {"0,0": 1, "0,0-1,0": 1, "0,0-2,0": 1, "1,0-2,0": 1, "2,0": 1, "0,0 2,0": 2}
