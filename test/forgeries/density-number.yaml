# verdict: rejected
# class: window
# A cell can be covered, and weighs 1.
cramcert: 1
claim:
  piece: 2x1
  of: packing
  density: {at-most: 0}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 2
    windows:
      - cells: 1x1
        number: 0
        weights: {"0,0": 1}
