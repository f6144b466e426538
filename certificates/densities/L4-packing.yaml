cramcert: 1
claim:
  piece:
    - x.
    - x.
    - xx
  orientation: free
  topology: plane
  of: packing
  density: 1/4
proof:
  rule: density
  witness:
    frame: 8x1
    skew: 1
    pieces:
      - 4,0-4,1 3,2-4,2
      - 7,0-8,0 7,1-7,2
  bound:
    rule: traces
    divisor: 4
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
