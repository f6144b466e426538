cramcert: 1
claim:
  piece: 3x1
  orientation: free
  topology: plane
  of: packing
  density: 1/3
proof:
  rule: density
  witness:
    frame: 3x1
    pieces:
      - 0,0-2,0
  bound:
    rule: traces
    divisor: 3
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
