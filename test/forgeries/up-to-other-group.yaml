# verdict: rejected
# class: conclusion
# The count is up to all symmetries, and a rectangle has half of them.
cramcert: 1
claim:
  piece: 2x1
  board: 4x4
  orientation: free
  topology: plane
  of: tilings
  up-to: rectangle
  count: 9
proof:
  rule: recount
  along: rows
  splits: 100000
