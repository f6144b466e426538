cramcert: 1
claim:
  piece:
    - .xx
    - xx.
  orientation: free
  topology: plane
  of: clumsy
  density: 1/9
proof:
  rule: density
  witness:
    frame: 9x1
    skew: 6
    pieces:
      - 1,0 0,1-1,1 0,2
  bound:
    rule: traces
    divisor: 18
    windows:
      - cells: 1x3
        long: across
        gain: 2
        weights:
          0,0: 2
          0,0-1,0: 3
          0,0-1,0 0,1: 4
          0,0-1,0 1,1: 4
          0,0-1,0 1,1-2,1: 6
          0,0 0,1-1,1 1,2: 6
          1,0-2,0 0,1-1,1: 6
          1,0 0,1-1,1 0,2: 6
          0,1-1,1 1,2-2,2: 6
          0,1 0,2-1,2: 4
          1,1-2,1 0,2-1,2: 6
          1,1 0,2-1,2: 4
          0,2: 2
          0,2-1,2: 3
