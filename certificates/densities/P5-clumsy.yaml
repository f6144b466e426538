cramcert: 1
claim:
  piece:
    - xx
    - xx
    - x.
  orientation: free
  topology: plane
  of: clumsy
  density: 1/11
proof:
  rule: density
  witness:
    frame: 11x2
    skew: 8
    pieces:
      - 2,0 1,1-2,2
      - 7,0-8,1 7,2
  bound:
    rule: traces
    divisor: 22
    windows:
      - cells: 1x3
        long: across
        gain: 2
        weights:
          0,0: 2
          0,0-1,0: 3
          0,0-2,0: 4
          0,0-2,0 0,1-1,1: 7
          0,0-2,0 1,1-2,1: 7
          0,0-1,0 0,1: 5
          0,0-1,1: 6
          0,0-1,0 0,1-2,1: 8
          0,0-1,1 0,2: 6
          0,0-1,1 1,2: 6
          0,0-1,0 1,1: 5
          0,0 0,1-1,2: 6
          1,0-2,0 0,1-2,1: 8
          1,0 0,1-1,2: 6
          0,1-2,1 0,2-1,2: 8
          0,1-2,1 1,2-2,2: 8
          0,1-1,2: 6
          0,1-1,1 0,2-2,2: 7
          0,1 0,2-1,2: 5
          1,1-2,1 0,2-2,2: 7
          1,1 0,2-1,2: 5
          0,2: 2
          0,2-1,2: 3
          0,2-2,2: 4
