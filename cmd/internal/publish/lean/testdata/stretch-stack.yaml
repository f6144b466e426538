cramcert: 1
claim:
  for: [m, n]
  where: [m >= 0, n >= 0]
  piece:
    - .x
    - xx
  board: (2m + 4) x (3n + 14)
  orientation: fixed
  packing: {at-most: (12m*n + 53m + 19n + 86)/6}
proof:
  rule: stretch
  example: {m: 0, n: 0}
  classes: {m: {from: 0, period: 6}, n: {from: 0, period: 6}}
  stacks:
    - {widths: [2, 2, 2], weight: 2, overlap: [1, 1], from: 14, period: 3}
