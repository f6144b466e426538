cramcert: 1
claim:
  piece: 2x2
  board: 3x29
  orientation: free
  topology: plane
  of: largest
  up-to: symmetry
  count: 61504
proof:
  rule: recount
  along: rows
  splits: 140
