cramcert: 1
claim:
  piece:
    - xx.
    - .x.
    - .xx
  orientation: free
  topology: plane
  of: packing
  density: 1/5
proof:
  rule: density
  witness:
    frame: 15x1
    skew: 5
    pieces:
      - 3,0 3,1-5,1 5,2
      - 7,0-8,0 7,1 6,2-7,2
      - 9,0 9,1-11,1 11,2
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
