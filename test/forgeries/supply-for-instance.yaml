# verdict: rejected
# class: wrong-rule
# An instance of a theorem lets the piece repeat.
cramcert: 1
claim:
  supply: 1
  piece: 3x3
  board: 7x7
  outcome: N
proof:
  rule: instance
  values: {n: 7, u: 3}
  theorem:
    claim:
      for: [u, n]
      where:
        - u > 1
        - u <= n
        - n <= 3u - 2
      piece: u x u
      board: n x n
      orientation: free
      topology: plane
      outcome: N
    proof:
      rule: family
      example: {n: 2, u: 2}
      first: (n - u)/2, (n - u)/2
      obligations:
        sides:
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
        first:
          cases:
            0 >= (n - u)/2 + 1:
              sum:
                n >= u: 1
                u + 2((n - u)/2) + 1 >= n: 1
                0 >= (n - u)/2 + 1: 2
            (n - u)/2 + u >= n + 1:
              sum:
                n >= u: 1
                n >= u + 2((n - u)/2): 1
                (n - u)/2 + u >= n + 1: 2
        cover upright:
          cases:
            x >= (n - u)/2 + u:
              sum:
                3u >= n + 2: 1
                n >= x + u: 2
                u + 2((n - u)/2) + 1 >= n: 1
                x >= (n - u)/2 + u: 2
            (n - u)/2 >= x + u:
              sum:
                3u >= n + 2: 1
                x >= 0: 2
                n >= u + 2((n - u)/2): 1
                (n - u)/2 >= x + u: 2
            y >= (n - u)/2 + u:
              sum:
                3u >= n + 2: 1
                n >= y + u: 2
                u + 2((n - u)/2) + 1 >= n: 1
                y >= (n - u)/2 + u: 2
            (n - u)/2 >= y + u:
              sum:
                3u >= n + 2: 1
                y >= 0: 2
                n >= u + 2((n - u)/2): 1
                (n - u)/2 >= y + u: 2
