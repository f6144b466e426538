cramcert: 1
claim:
  piece:
    - xxx
    - .x.
  orientation: free
  topology: plane
  of: clumsy
  density: 1/9
proof:
  rule: density
  witness:
    frame: 3x6
    pieces:
      - 1,1 1,2-2,2 1,3
      - 3,4 2,5-3,5 3,6
  bound:
    rule: traces
    divisor: 18
    windows:
      - cells: 1x3
        long: across
        gain: 2
        weights:
          0,0: 1
          0,0-2,0: 3
          0,0-2,0 1,1: 6
          0,0-1,0 0,1: 5
          0,0-1,0 1,1: 5
          0,0 0,1-1,1 0,2: 6
          1,0 0,1-2,1: 8
          1,0 0,1-1,1 1,2: 6
          0,1-2,1 1,2: 8
          0,1 0,2-1,2: 5
          1,1 0,2-1,2: 5
          1,1 0,2-2,2: 6
          0,2: 1
          0,2-2,2: 3
