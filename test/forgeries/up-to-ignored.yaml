# verdict: rejected
# class: conclusion
# 36 is the count without up-to.
cramcert: 1
claim:
  piece: 2x1
  board: 4x4
  orientation: free
  topology: plane
  of: tilings
  up-to: symmetry
  count: 36
proof:
  rule: recount
  along: rows
  splits: 85
