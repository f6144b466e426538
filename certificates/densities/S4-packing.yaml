cramcert: 1
claim:
  piece:
    - .xx
    - xx.
  orientation: free
  topology: plane
  of: packing
  density: 1/4
proof:
  rule: density
  witness:
    frame: 4x1
    skew: 1
    pieces:
      - 2,0-3,0 1,1-2,1
  bound:
    rule: traces
    divisor: 4
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
