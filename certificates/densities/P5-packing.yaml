cramcert: 1
claim:
  piece:
    - xx
    - xx
    - x.
  orientation: free
  topology: plane
  of: packing
  density: 1/5
proof:
  rule: density
  witness:
    frame: 5x1
    skew: 3
    pieces:
      - 0,0-1,1 0,2
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
