cramcert: 1
claim:
  piece: 2x1
  board: 1x3
  orientation: free
  topology: plane
  of: maximal
  repeat: across
  start: [1, 2, 5, 22, 75, 264, 941, 3286, 11623, 40960, 144267, 508812, 1792981, 6319994, 22277291]
  recurrence: [1, 5, 11, 5, 14, 8, 3, 0, -5, -11, -1, 2, 0, 0, 1]
proof:
  rule: transfer
  cases: 92
  recurrence: [1, 5, 11, 5, 14, 8, 3, 0, -5, -11, -1, 2, 0, 0, 1]
