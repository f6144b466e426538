# The gaps of three kinds of window cancel, and no number or gain could be higher.
cramcert: 1
claim: {piece: [x., xx], orientation: fixed, of: clumsy, density: {at-least: 5/61}}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 122
    windows:
      - cells: 3x2
        number: 5
        weights: {"0,0": 5, "0,0 1,0": 6, "1,0 2,0": 8, "2,0": 3, "0,1": 5, "0,0 0,1 1,1": 11, "1,0 1,1 2,1": 9, "2,0 2,1": 7, "1,1": 4, "2,1": 5}
        gaps: {"1,0 2,0 2,1": 1}
      - cells: 1x2
        long: across
        gain: 3
        weights: {"0,0 1,0": 8, "0,0 0,1 1,1": 10, "0,1": 5}
        gaps: {"0,0 1,0 1,1": 3}
      - cells: 3x1
        long: down
        gain: 2
        weights: {"0,0": 4, "0,0 0,1 1,1": 11, "1,0 1,1 2,1": 10, "2,0 2,1": 6}
        gaps: {"1,0 2,0 2,1": -4}
