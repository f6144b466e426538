cramcert: 1
claim:
  pieces:
    - 2x1
    - 3x1
    - [x., xx]
  board: 4x4
  orientation: free
  topology: plane
  supply: [any, 1, exactly 2]
  of: maximal
  up-to: rotation
  count: 2258
proof:
  rule: recount
  along: rows
  splits: 1795
