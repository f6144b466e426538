cramcert: 1
claim:
  piece: 3x1
  orientation: free
  topology: plane
  of: clumsy
  density: {at-least: 8/43, at-most: 1/5}
proof:
  rule: density
  witness:
    frame: 5x5
    pieces:
      - 2,0-2,2
      - 4,0-4,2
      - 1,1-1,3
      - 0,2-0,4
      - 3,2-3,4
  bound:
    rule: traces
    divisor: 86
    windows:
      - cells: 1x5
        long: across
        gain: 8
        weights:
          0,0: 2
          0,0-2,0: 5
          0,0-0,1: 6
          0,0-0,2: 8
          0,1-2,1: 11
          0,1-0,3: 8
          0,2-2,2: 14
          0,2-0,4: 8
          0,3-2,3: 11
          0,3-0,4: 6
          0,4: 2
          0,4-2,4: 5
      - cells: 5x1
        long: down
        gain: 8
        weights:
          0,0: 2
          0,0-1,0: 6
          0,0-2,0: 8
          0,0-0,2: 5
          1,0-3,0: 8
          1,0-1,2: 11
          2,0-4,0: 8
          2,0-2,2: 14
          3,0-4,0: 6
          3,0-3,2: 11
          4,0: 2
          4,0-4,2: 5
