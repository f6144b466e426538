# verdict: undecided
# class: limit
# The gaps that end at one cell weigh more than 2^63, which wraps round.
cramcert: 1
claim: {piece: 1x1, of: packing, density: {at-most: 1}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 1
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}}
      - {cells: 1x1, long: across, gain: 0, weights: {"0,0": 0}, gaps: {"0,0-0,0": 999999999999999999, "0,0-1,0": 999999999999999999, "0,0-2,0": 999999999999999999, "0,0-3,0": 999999999999999999, "0,0-4,0": 999999999999999999, "0,0-5,0": 999999999999999999, "0,0-6,0": 999999999999999999, "0,0-7,0": 999999999999999999, "0,0-8,0": 999999999999999999, "0,0-9,0": 999999999999999999}}
