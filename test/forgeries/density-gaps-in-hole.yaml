# verdict: rejected
# class: window
# A gap lies in a hole of its window, where no trace would meet it.
cramcert: 1
claim: {piece: 2x1, orientation: fixed, of: clumsy, density: {at-least: 1/3}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 3
    windows:
      - {cells: [x.], number: 1, weights: {"0,0": 0}, gaps: {"1,0": 1}}
      - {cells: 1x1, long: across, gain: 0, weights: {"0,0-1,0": 1}, gaps: {"0,0": -1}}
