# verdict: undecided
# class: limit
# The gain is wrong, but the loop has more cases than there may be passes.
cramcert: 1
claim: {piece: 1x1, of: packing, density: {at-most: 0}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 1
    windows:
      - {cells: 1x1, long: across, gain: 0, weights: {"0,0": 1, "0,0 11,0": 1}}
