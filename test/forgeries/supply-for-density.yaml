# verdict: rejected
# class: malformed
# A density lets the piece repeat.
cramcert: 1
claim:
  supply: 1
  piece: [x., xx]
  of: clumsy
  density: 2/11
proof:
  rule: density
  witness:
    frame: 11x1
    skew: 6
    pieces:
      - 2,0 1,1-2,1
      - 4,0-5,0 4,1
  bound:
    rule: traces
    divisor: 11
    windows:
      - cells: 1x2
        long: across
        gain: 2
        weights:
          0,0: 2
          0,0-1,0: 4
          0,0-1,0 0,1: 5
          0,0-1,0 1,1: 5
          0,0 0,1-1,1: 5
          1,0 0,1-1,1: 5
          0,1: 2
          0,1-1,1: 4
