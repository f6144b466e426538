cramcert: 1
claim:
  for: [u, n]
  where:
    - u >= 2
    - u <= n
    - n <= 2u - 1
  piece: u x u
  board: n x n
  orientation: free
  topology: plane
  outcome:
    - if:
        - n = 3u - 1
      then: P
    - then: N
proof:
  rule: patterns
  example: {n: 2, u: 2}
  boards:
    if: u >= n
    then:
      row: 2
      across: {gaps: "1+", sizes: [u - 1], points: 1, first: 0}
      down: {gaps: "1+", sizes: [u - 1], points: 1, first: 0}
      obligations:
        fits:
          cases:
            0 >= u:
              sum:
                u >= 2: 1
                0 >= u: 1
            0 >= n:
              sum:
                u >= 2: 1
                n >= u: 1
                0 >= n: 1
            1 >= u:
              sum:
                u >= 2: 1
                1 >= u: 1
            n >= u + 1:
              sum:
                u >= n: 1
                n >= u + 1: 1
            u >= n + 1:
              sum:
                n >= u: 1
                u >= n + 1: 1
        not row 1:
          sum:
            u >= 2: 1
            2u >= n + 1: 1
            n + 1 >= 3u: 1
    else:
      row: 2
      across: {gaps: "0+,0+", sizes: [n - u - 1, 2u - n - 1], points: 2, first: 0}
      down: {gaps: "0+,0+", sizes: [n - u - 1, 2u - n - 1], points: 2, first: 0}
      obligations:
        fits:
          cases:
            0 >= u:
              sum:
                u >= 2: 1
                0 >= u: 1
            0 >= n:
              sum:
                u >= 2: 1
                n >= u + 1: 1
                0 >= n: 1
            u >= n:
              sum:
                n >= u + 1: 1
                u >= n: 1
            n >= 2u:
              sum:
                2u >= n + 1: 1
                n >= 2u: 1
        not row 1:
          sum:
            u >= 2: 1
            2u >= n + 1: 1
            n + 1 >= 3u: 1
