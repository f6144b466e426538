cramcert: 1
claim:
  for: [n]
  where:
    - n >= 1
  piece: 2 x 2
  board: n x 1
  orientation: free
  topology: plane
  nimber: 0
proof:
  rule: cases
  example: {n: 1}
  cases:
    - row: 1
      proof:
        rule: family
        example: {n: 1}
        obligations:
          sides:
            cases:
              0 >= 2:
                sum:
                  0 >= 2: 1
              0 >= n:
                sum:
                  n >= 1: 1
                  0 >= n: 1
              0 >= 1:
                sum:
                  0 >= 1: 1
          cover upright:
            sum:
              y >= 0: 1
              0 >= y + 1: 1
  obligations:
    cover:
      cases: {}
