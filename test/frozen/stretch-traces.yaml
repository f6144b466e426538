# A long window in each row, and single cells, with both bands.
cramcert: 1
claim:
  for: [m, n]
  where: [m >= 3, n >= 1]
  piece: 2x1
  orientation: fixed
  board: m x n
  clumsy: {at-least: (m*n - n + 2)/3}
proof:
  rule: stretch
  example: {m: 3, n: 1}
  classes: {m: {from: 3, period: 3}, n: {from: 1, period: 3}}
  boards:
    - board: 3x1
      columns: {from: 1, period: 1}
      rows: {from: 0, period: 1}
      bound:
        rule: traces
        divisor: 3
        windows:
          - cells: 3x1
            long: across
            at: 0,0
            number: 2
            gain: 1
            weights:
              0,0-1,0: 3
              1,0-2,0: 3
          - {cells: 1x1, at: "0,0-2,0", number: 0, weights: {"0,0": 0}}
