# verdict: undecided
# class: limit
# A filling weighs more than 2^63, which wraps round.
cramcert: 1
claim:
  piece: 1x1
  of: packing
  density: {at-most: 1}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 1
    windows:
      - cells: 10x1
        number: 1
        weights: {"0,0": 999999999999999999, "1,0": 999999999999999999, "2,0": 999999999999999999, "3,0": 999999999999999999, "4,0": 999999999999999999, "5,0": 999999999999999999, "6,0": 999999999999999999, "7,0": 999999999999999999, "8,0": 999999999999999999, "9,0": 999999999999999999}
