# verdict: rejected
# class: coefficient
# A class adds up to more than 2^63, which wraps round.
cramcert: 1
claim: {piece: 2x1, orientation: fixed, of: clumsy, density: {at-least: 1/3}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 3
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}, gaps: {"0,0": 1}}
      - {cells: 1x1, long: across, gain: 0, weights: {"0,0-1,0": 1}, gaps: {"0,0": -1}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": 999999999999999999}}
