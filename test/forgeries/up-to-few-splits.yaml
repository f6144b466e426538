# verdict: rejected
# class: conclusion
# The splits are those of the identity alone.
cramcert: 1
claim:
  piece: 2x1
  board: 4x4
  orientation: free
  topology: plane
  of: tilings
  up-to: symmetry
  count: 9
proof:
  rule: recount
  along: rows
  splits: 35
