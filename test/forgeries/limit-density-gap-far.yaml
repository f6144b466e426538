# verdict: undecided
# class: limit
# A gap ends 64 cells after its first.
cramcert: 1
claim: {piece: 1x1, of: packing, density: {at-most: 1}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 1
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}}
      - {cells: [x...............................................................x], number: 0, weights: {"0,0": 0, "64,0": 0}, gaps: {"0,0 64,0": 0}}
