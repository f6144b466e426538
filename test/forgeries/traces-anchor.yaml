# verdict: rejected
# class: frame
# An anchor is outside the frame.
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
      - cells: 2x1
        at: 0,0 5,0
        number: 2
        weights:
          0,0: 2
          1,0: 2
          0,0-1,0: 2
