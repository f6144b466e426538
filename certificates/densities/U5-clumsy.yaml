cramcert: 1
claim:
  piece:
    - x.x
    - xxx
  orientation: free
  topology: plane
  of: clumsy
  density: 2/23
proof:
  rule: density
  witness:
    frame: 23x1
    skew: 18
    pieces:
      - 1,0 3,0 1,1-3,1
      - 15,0-17,0 15,1 17,1
  bound:
    rule: traces
    divisor: 46
    windows:
      - cells: 1x4
        long: across
        gain: 4
        weights:
          0,0-1,0: 5
          0,0-2,0: 6
          0,0-2,0 0,1 2,1: 10
          0,0-1,0 0,1 0,2-1,2: 10
          0,0-1,0 1,1 0,2-1,2: 10
          0,0 2,0: 6
          0,0 2,0 0,1-2,1: 12
          0,0 0,1-1,1: 8
          1,0 0,1-1,1: 8
          0,1-2,1 0,2 2,2: 12
          0,1-1,1 0,2 0,3-1,3: 10
          0,1-1,1 1,2 0,3-1,3: 10
          0,1 2,1 0,2-2,2: 12
          0,2-2,2 0,3 2,3: 12
          0,2-1,2 0,3: 8
          0,2-1,2 1,3: 8
          0,2 2,2 0,3-2,3: 10
          0,3-1,3: 5
          0,3-2,3: 6
          0,3 2,3: 6
