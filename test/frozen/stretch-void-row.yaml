cramcert: 1
claim:
  for: [n]
  where:
    - n >= 1
  piece: 2 x 1
  board: n x 2
  orientation: free
  topology: plane
  packing:
    - if:
        - n < 0
      then: 1000
    - then: n
proof:
  rule: stretch
  example: {n: 1}
  classes: {n: {from: 2, period: 1}}
  strips:
    - {height: 2, from: 2, period: 1}
