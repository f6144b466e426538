cramcert: 1
claim:
  piece:
    - xxx
    - x.x
    - xx.
  orientation: free
  topology: plane
  of: packing
  density: 1/8
proof:
  rule: density
  witness:
    frame: 8x1
    skew: 3
    pieces:
      - 1,0-3,0 1,1 3,1 2,2-3,2
  bound:
    rule: traces
    divisor: 8
    windows:
      - cells: 1x3
        long: across
        gain: 1
        weights:
          0,0-1,0: 0
          0,0-2,0: 0
          0,0-2,0 0,1 2,1 0,2-1,2: 3
          0,0-2,0 0,1 2,1 1,2-2,2: 3
          0,0-1,0 0,1 2,1 0,2-2,2: 3
          0,0 2,0 0,1-1,1: 2
          0,0 2,0 0,1-2,1: 3
          0,0 2,0 1,1-2,1: 2
          1,0-2,0 0,1 2,1 0,2-2,2: 3
          0,1-2,1 0,2 2,2: 3
          0,1-1,1 0,2 2,2: 2
          1,1-2,1 0,2 2,2: 2
          0,2-1,2: 0
          0,2-2,2: 0
