cramcert: 1
claim:
  piece: 2x2
  board: 5x27
  orientation: free
  topology: plane
  of: largest
  up-to: rectangle
  count: 52108212
proof:
  rule: recount
  along: rows
  splits: 554
