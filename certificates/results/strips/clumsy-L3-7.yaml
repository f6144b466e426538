cramcert: 1
claim:
  for: [n]
  where:
    - n >= 2
  piece:
    - x.
    - xx
  board: n x 7
  orientation: free
  topology: plane
  clumsy:
    - if:
        - n = 2
      then: 3
    - if:
        - n = 7
      then: 8
    - then: (5n + 1)/4
proof:
  rule: stretch
  example: {n: 2}
  classes: {n: {from: 18, period: 4}}
  strips:
    - {height: 7, from: 18, period: 4}
