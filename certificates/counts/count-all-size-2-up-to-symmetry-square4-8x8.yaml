cramcert: 1
claim:
  piece: 4x4
  board: 8x8
  orientation: free
  topology: plane
  of: all
  size: 2
  up-to: symmetry
  count: 9
proof:
  rule: recount
  along: rows
  splits: 161
