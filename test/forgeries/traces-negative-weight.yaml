# verdict: rejected
# class: window
# A filling may hold a trace that meets no target, and this one makes it lighter.
cramcert: 1
claim:
  piece: 2x1
  board: 5x1
  clumsy: {at-least: 1}
proof:
  rule: bounds
  bound:
    rule: traces
    divisor: 2
    windows:
      - cells: 3x1
        at: 0,0
        number: 2
        weights:
          0,0: 2
          1,0-2,0: 2
          2,0: -1
          0,0-1,0: 2
