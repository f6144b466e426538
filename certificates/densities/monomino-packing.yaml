cramcert: 1
claim:
  piece: 1x1
  orientation: free
  topology: plane
  of: packing
  density: 1
proof:
  rule: density
  witness:
    frame: 1x1
    pieces:
      - 0,0
  bound:
    rule: traces
    divisor: 1
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
