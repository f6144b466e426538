cramcert: 1
claim:
  piece:
    - xxx
    - .x.
  orientation: free
  topology: plane
  of: packing
  density: 1/4
proof:
  rule: density
  witness:
    frame: 8x1
    skew: 2
    pieces:
      - 2,0-4,0 3,1
      - 8,0 7,1-9,1
  bound:
    rule: traces
    divisor: 4
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
