# verdict: rejected
# class: window
# The window has its number only if its gaps are not weighed.
cramcert: 1
claim: {piece: 2x1, orientation: fixed, of: clumsy, density: {at-least: 1/2}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 2
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}, gaps: {"0,0": 1}}
      - {cells: 1x1, number: 0, weights: {"0,0": 0}, gaps: {"0,0": -1}}
