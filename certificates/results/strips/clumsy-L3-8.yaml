cramcert: 1
claim:
  for: [n]
  where:
    - n >= 2
  piece:
    - x.
    - xx
  board: n x 8
  orientation: free
  topology: plane
  clumsy:
    - if:
        - n = 2
      then: 3
    - if:
        - n = 4
      then: 6
    - if:
        - n = 0 (mod 2)
      then: 7n/5
    - then: (7n + 1)/5
proof:
  rule: stretch
  example: {n: 2}
  classes: {n: {from: 22, period: 10}}
  strips:
    - {height: 8, from: 22, period: 10}
