cramcert: 1
claim:
  piece: 2x1
  board: 3x26
  orientation: free
  topology: plane
  of: tilings
  up-to: symmetry
  count: 5374772
proof:
  rule: recount
  along: rows
  splits: 254
