cramcert: 1
claim:
  piece:
    - x.
    - x.
    - x.
    - xx
  orientation: free
  topology: plane
  of: packing
  density: 1/5
proof:
  rule: density
  witness:
    frame: 5x1
    skew: 1
    pieces:
      - 1,0-1,2 0,3-1,3
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
