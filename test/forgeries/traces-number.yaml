# verdict: rejected
# class: window
# One domino fills the window, and weighs 2.
cramcert: 1
claim:
  piece: 2x1
  board: 5x1
  clumsy: {at-least: 3}
proof:
  rule: bounds
  bound:
    rule: traces
    divisor: 2
    windows:
      - cells: 2x1
        at: 0,0 3,0
        number: 3
        weights:
          0,0: 2
          1,0: 2
          0,0-1,0: 2
