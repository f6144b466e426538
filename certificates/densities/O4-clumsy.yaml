cramcert: 1
claim:
  piece: 2x2
  orientation: free
  topology: plane
  of: clumsy
  density: 1/9
proof:
  rule: density
  witness:
    frame: 3x3
    pieces:
      - 0,0-1,1
  bound:
    rule: traces
    divisor: 9
    windows:
      - cells: 2x2
        number: 1
        weights:
          0,0: 1
          0,0-1,0: 1
          0,0-1,1: 1
          0,0-0,1: 1
          1,0: 1
          1,0-1,1: 1
          0,1: 1
          0,1-1,1: 1
          1,1: 1
