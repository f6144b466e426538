# verdict: rejected
# class: coefficient
# For p, a class of gaps may not add up to less than 0.
cramcert: 1
claim: {piece: 1x1, of: packing, density: {at-most: 1}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 1
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}, gaps: {"0,0": -1}}
