cramcert: 1
claim:
  piece: 2x1
  orientation: free
  topology: plane
  of: clumsy
  density: 1/3
proof:
  rule: density
  witness:
    frame: 3x1
    skew: 1
    pieces:
      - 1,0-2,0
  bound:
    rule: traces
    divisor: 6
    windows:
      - cells: 1x2
        long: across
        gain: 2
        weights:
          0,0: 2
          0,0-1,0: 3
          0,0-0,1: 2
          0,1: 2
          0,1-1,1: 3
