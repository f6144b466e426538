cramcert: 1
claim:
  for: [n]
  where:
    - n >= 2
  piece:
    - x.
    - xx
  board: n x 6
  orientation: free
  topology: plane
  clumsy: n
proof:
  rule: stretch
  example: {n: 2}
  classes: {n: {from: 6, period: 2}}
  strips:
    - {height: 6, from: 6, period: 2}
