cramcert: 1
claim:
  piece:
    - x..
    - x..
    - xxx
  orientation: free
  topology: plane
  of: clumsy
  density: 1/13
proof:
  rule: density
  witness:
    frame: 26x1
    skew: 3
    pieces:
      - 2,0-2,1 0,2-2,2
      - 11,0-13,0 11,1-11,2
  bound:
    rule: traces
    divisor: 26
    windows:
      - cells: 1x3
        long: across
        gain: 2
        weights:
          0,0: 3
          0,0-2,0: 6
          0,0-2,0 0,1-0,2: 8
          0,0-2,0 2,1-2,2: 8
          0,0-0,1: 3
          0,0 0,1-2,1: 6
          0,0-0,1 0,2-2,2: 8
          2,0 0,1-2,1: 6
          2,0-2,1 0,2-2,2: 8
          0,1-2,1 0,2: 6
          0,1-2,1 2,2: 6
          0,1-0,2: 3
          0,2: 3
          0,2-2,2: 6
