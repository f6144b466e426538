cramcert: 1
claim:
  piece: 5x1
  orientation: free
  topology: plane
  of: clumsy
  density: {at-least: 1/14, at-most: 1/13}
proof:
  rule: density
  witness:
    frame: 26x2
    skew: 10
    pieces:
      - 3,0-3,4
      - 10,0-14,0
      - 13,1-17,1
      - 18,1-18,5
  bound:
    rule: traces
    divisor: 28
    windows:
      - cells: 1x5
        long: across
        gain: 1
        weights:
          0,0: 1
          0,0-4,0: 4
          0,0-0,1: 1
          0,0-0,2: 1
          0,0-0,3: 1
          0,0-0,4: 1
          0,1-4,1: 4
          0,1-0,4: 1
          0,2-4,2: 3
          0,2-0,4: 1
          0,3-4,3: 4
          0,3-0,4: 1
          0,4: 1
          0,4-4,4: 4
      - cells: 5x1
        long: down
        gain: 1
        weights:
          0,0: 1
          0,0-1,0: 1
          0,0-2,0: 1
          0,0-3,0: 1
          0,0-4,0: 1
          0,0-0,4: 4
          1,0-4,0: 1
          1,0-1,4: 4
          2,0-4,0: 1
          2,0-2,4: 3
          3,0-4,0: 1
          3,0-3,4: 4
          4,0: 1
          4,0-4,4: 4
