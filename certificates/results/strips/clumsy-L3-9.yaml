cramcert: 1
claim:
  for: [n]
  where:
    - n >= 2
  piece:
    - x.
    - xx
  board: n x 9
  orientation: free
  topology: plane
  clumsy:
    - if:
        - n = 2
      then: 4
    - if:
        - n = 3
      then: 5
    - then: 8n/5
proof:
  rule: stretch
  example: {n: 2}
  classes: {n: {from: 13, period: 5}}
  strips:
    - {height: 9, from: 13, period: 5}
