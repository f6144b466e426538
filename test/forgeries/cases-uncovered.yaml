# verdict: rejected
# class: obligation
# No case has the boards on which the piece fits, so their value is unproved.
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
    - then: 2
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
  obligations:
    cover:
      sum:
        n >= u: 1
        u >= n + 1: 1
    case 1 row 1:
      sum:
        u >= n + 1: 1
        n >= u: 1
