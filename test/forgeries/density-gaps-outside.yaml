# verdict: rejected
# class: window
# A gap lies outside its window, where no filling would weigh it.
cramcert: 1
claim: {piece: 2x1, orientation: fixed, of: clumsy, density: {at-least: 1/2}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 2
    windows:
      - {cells: 1x1, number: 1, weights: {"0,0": 1}, gaps: {"0,0": 1, "1,0": -1}}
