# verdict: undecided
# class: limit
# The gaps of a window weigh more than 2^61 together.
cramcert: 1
claim: {piece: 1x1, of: packing, density: {at-most: 1}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 1
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}}
      - {cells: 3x1, number: 0, weights: {"0,0": 0, "1,0": 0, "2,0": 0}, gaps: {"0,0-2,0": 999999999999999999, "1,0-2,0": 999999999999999999, "2,0": 999999999999999999}}
