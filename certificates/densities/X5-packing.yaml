cramcert: 1
claim:
  piece:
    - .x.
    - xxx
    - .x.
  orientation: free
  topology: plane
  of: packing
  density: 1/5
proof:
  rule: density
  witness:
    frame: 5x1
    skew: 2
    pieces:
      - 5,0 4,1-6,1 5,2
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
