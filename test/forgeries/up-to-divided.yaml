# verdict: rejected
# class: conclusion
# Dividing 36 by 8 forgets the symmetric tilings.
cramcert: 1
claim:
  piece: 2x1
  board: 4x4
  orientation: free
  topology: plane
  of: tilings
  up-to: symmetry
  count: 4
proof:
  rule: recount
  along: rows
  splits: 85
