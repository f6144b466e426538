cramcert: 1
claim:
  piece:
    - .xx
    - xx.
    - .x.
  orientation: free
  topology: plane
  of: packing
  density: 1/5
proof:
  rule: density
  witness:
    frame: 10x1
    skew: 6
    pieces:
      - 1,0-2,0 2,1-3,1 2,2
      - 5,0 4,1-5,1 5,2-6,2
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
