# verdict: rejected
# class: malformed
# A row that no case has is no formula.
cramcert: 1
claim:
  for: [u, n]
  where:
    - u >= 2
    - 1 <= n
    - n <= 2u - 1
  piece: 1 x u
  board: n x 1
  orientation: free
  topology: plane
  packing:
    - if:
        - n < u
      then: 0
    - if: [n >= u]
      then: 1
    - then: 1 +
proof:
  rule: cases
  example: {n: 1, u: 2}
  cases:
    - if:
        - n < u
      row: 1
      proof:
        rule: family
        example: {n: 1, u: 2}
        obligations:
          sides:
            cases:
              0 >= 1:
                sum:
                  0 >= 1: 1
              0 >= u:
                sum:
                  u >= 2: 1
                  0 >= u: 1
              0 >= n:
                sum:
                  n >= 1: 1
                  0 >= n: 1
          pinned upright:
            sum:
              u >= 2: 1
              y >= 0: 1
              1 >= y + u: 1
          pinned turned:
            sum:
              u >= n + 1: 1
              x >= 0: 1
              n >= x + u: 1
    - if:
        - n >= u
      row: 2
      proof:
        rule: family
        example: {n: 2, u: 2}
        witness:
          - 0, 0, turned
        marks:
          - u - 1, 0
        obligations:
          sides:
            cases:
              0 >= 1:
                sum:
                  0 >= 1: 1
              0 >= u:
                sum:
                  u >= 2: 1
                  0 >= u: 1
              0 >= n:
                sum:
                  u >= 2: 1
                  n >= u: 1
                  0 >= n: 1
          witness 1:
            cases:
              0 >= 1:
                sum:
                  0 >= 1: 1
              u >= n + 1:
                sum:
                  n >= u: 1
                  u >= n + 1: 1
          pinned upright:
            sum:
              u >= 2: 1
              y >= 0: 1
              1 >= y + u: 1
          pinned turned:
            cases:
              x >= u:
                sum:
                  2u >= n + 1: 1
                  n >= x + u: 1
                  x >= u: 1
              0 >= x + 1:
                sum:
                  x >= 0: 1
                  0 >= x + 1: 1
              y >= 1:
                sum:
                  0 >= y: 1
                  y >= 1: 1
              0 >= y + 1:
                sum:
                  y >= 0: 1
                  0 >= y + 1: 1
  obligations:
    cover:
      sum:
        n >= u: 1
        u >= n + 1: 1
    case 1 row 1:
      sum:
        u >= n + 1: 1
        n >= u: 1
    case 2 row 1:
      sum:
        n >= u: 1
        u >= n + 1: 1
    case 2 row 2:
      sum:
        n >= u: 1
        u >= n + 1: 1
