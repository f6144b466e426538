# A set of pieces, a copy over a seam that flips it, and a negative weight.
cramcert: 1
claim:
  pieces: [2x1, 3x1]
  board: [xxx.x, x...x]
  topology: mobius
  packing: {at-most: 3}
proof:
  rule: bounds
  bound:
    rule: traces
    divisor: 2
    windows:
      - cells: 1x1
        at: 0,0-2,0 4,0 0,1 4,1
        number: 1
        weights: {"0,0": 1}
      - cells: 2x1
        at: 4,0
        number: 0
        weights: {"0,0": 0, "1,0": 0, "0,0-1,0": 0}
      - cells: 3x1
        at: 0,0
        number: 0
        weights: {"0,0": 0, "0,0-1,0": 0, "1,0-2,0": 0, "0,0-2,0": -1}
