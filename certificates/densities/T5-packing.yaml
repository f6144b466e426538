cramcert: 1
claim:
  piece:
    - xxx
    - .x.
    - .x.
  orientation: free
  topology: plane
  of: packing
  density: 1/5
proof:
  rule: density
  witness:
    frame: 10x1
    skew: 8
    pieces:
      - 0,0-2,0 1,1-1,2
      - 4,0-4,1 3,2-5,2
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
