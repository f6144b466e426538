cramcert: 1
claim:
  piece:
    - .x.
    - xxx
    - .x.
  orientation: free
  topology: plane
  of: clumsy
  density: 1/13
proof:
  rule: density
  witness:
    frame: 13x1
    skew: 5
    pieces:
      - 4,0 3,1-5,1 4,2
  bound:
    rule: traces
    divisor: 13
    windows:
      - cells:
          - .x.
          - xxx
          - .x.
        number: 1
        weights:
          1,0: 1
          1,0 0,1: 1
          1,0 0,1-2,1 1,2: 1
          1,0-1,1: 1
          1,0 2,1: 1
          0,1: 1
          0,1-1,1: 1
          0,1 1,2: 1
          1,1-2,1: 1
          1,1-1,2: 1
          2,1: 1
          2,1 1,2: 1
          1,2: 1
