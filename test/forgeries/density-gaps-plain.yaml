# verdict: verified
# class: none
# Each cell weighs 1, and a row takes that back from its empty cells, of which it has at most one for each domino.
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
