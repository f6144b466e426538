cramcert: 1
claim:
  piece:
    - .x
    - .x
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
    skew: 4
    pieces:
      - 4,0-4,1 4,2-5,2 5,3
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
