# verdict: rejected
# class: frame
# A copy leaves the board at the bottom.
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
      - cells: [.., xx]
        at: 0,0 3,0
        number: 2
        weights:
          0,1: 2
          1,1: 2
          0,1-1,1: 2
