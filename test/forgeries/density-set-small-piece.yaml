# verdict: rejected
# class: coefficient
# The bound holds for the dominoes of a set, but not for its monomino.
cramcert: 1
claim: {pieces: [2x1, 1x1], of: packing, density: {at-most: 1/2}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 2
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}}
