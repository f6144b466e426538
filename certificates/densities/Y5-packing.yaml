cramcert: 1
claim:
  piece:
    - .x
    - xx
    - .x
    - .x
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
      - 4,0 3,1-4,1 4,2-4,3
      - 7,0-7,1 7,2-8,2 7,3
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
