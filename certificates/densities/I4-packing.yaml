cramcert: 1
claim:
  piece: 4x1
  orientation: free
  topology: plane
  of: packing
  density: 1/4
proof:
  rule: density
  witness:
    frame: 4x1
    pieces:
      - 0,0-3,0
  bound:
    rule: traces
    divisor: 4
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
