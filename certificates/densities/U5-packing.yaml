cramcert: 1
claim:
  piece:
    - x.x
    - xxx
  orientation: free
  topology: plane
  of: packing
  density: 1/5
proof:
  rule: density
  witness:
    frame: 5x2
    skew: 2
    pieces:
      - 1,0-2,0 2,1 1,2-2,2
      - 0,1-1,1 0,2 0,3-1,3
  bound:
    rule: traces
    divisor: 5
    windows:
      - cells: 1x1
        number: 1
        weights:
          0,0: 1
