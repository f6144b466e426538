# Long windows run both ways, and some start away from the edge. A piece weighs 1 for each cell in each.
cramcert: 1
claim:
  for: [m, n]
  where: [m >= 3, n >= 2]
  piece: [x., xx]
  orientation: fixed
  board: m x 2n
  packing: {at-most: 2m*n/3}
proof:
  rule: stretch
  example: {m: 3, n: 2}
  classes: {m: {from: 3, period: 3}, n: {from: 2, period: 3}}
  boards:
    - board: 3x4
      columns: {from: 1, period: 1}
      rows: {from: 0, period: 2}
      bound:
        rule: traces
        divisor: 6
        windows:
          - cells: 2x2
            long: across
            at: 1,0 1,2
            number: 4
            gain: 2
            weights: {"0,0": 1, "0,1": 1, "0,0-1,0": 2, "0,0 0,1-1,1": 3}
          - {cells: 1x1, at: "0,0-0,3", number: 1, weights: {"0,0": 1}}
          - cells: 1x4
            long: down
            at: 0,0-2,0
            number: 4
            gain: 2
            weights: {"0,0": 1, "0,1": 1, "0,2": 1, "0,3": 1, "0,0-0,1": 2, "0,1-0,2": 2, "0,2-0,3": 2}
