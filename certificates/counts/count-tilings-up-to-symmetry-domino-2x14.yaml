cramcert: 1
claim:
  piece: 2x1
  board: 2x14
  orientation: free
  topology: plane
  of: tilings
  up-to: symmetry
  count: 322
proof:
  rule: recount
  along: rows
  splits: 68
