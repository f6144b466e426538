# verdict: rejected
# class: frame
# A copy goes round the cylinder and onto itself.
cramcert: 1
claim:
  piece: 2x1
  board: 1x1
  topology: cylinder
  clumsy: {at-least: 2}
proof:
  rule: bounds
  bound:
    rule: traces
    divisor: 2
    windows:
      - cells: 2x1
        at: 0,0
        number: 2
        weights:
          0,0: 2
          1,0: 2
          0,0-1,0: 2
