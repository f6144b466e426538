cramcert: 1
claim:
  pieces:
    - 1x1
    - 2x2
    - 3x3
    - 4x4
    - 5x5
  board: 5x13
  orientation: free
  topology: plane
  of: tilings
  up-to: symmetry
  count: 8635656
proof:
  rule: recount
  along: rows
  splits: 837
