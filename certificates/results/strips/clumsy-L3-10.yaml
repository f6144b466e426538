cramcert: 1
claim:
  for: [n]
  where:
    - n >= 2
  piece:
    - x.
    - xx
  board: n x 10
  orientation: free
  topology: plane
  clumsy:
    - if:
        - n = 2
      then: 4
    - if:
        - n = 0 (mod 5)
      then: (44n + 10)/25
    - then: (44n + 8)/25
proof:
  rule: stretch
  example: {n: 2}
  classes: {n: {from: 23, period: 25}}
  strips:
    - {height: 10, from: 23, period: 25}
