# verdict: rejected
# class: malformed
# Only the windows of a density have gaps.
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
        at: 0,0 3,0
        number: 2
        weights:
          0,0: 2
          1,0: 2
          0,0-1,0: 2
        gaps: {"0,0": 0}
