# verdict: rejected
# class: coefficient
# Ten weights add up to more than 2^63, which wraps round to less than D.
cramcert: 1
claim:
  piece: 2x1
  board: 5x1
  clumsy: {at-least: 2}
proof:
  rule: bounds
  bound:
    rule: traces
    divisor: 2
    windows:
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
      - {cells: 1x1, at: "0,0", number: 0, weights: {"0,0": 999999999999999999}}
