# verdict: rejected
# class: conclusion
# The count leaves out the shifts of the cylinder.
cramcert: 1
claim:
  piece: 2x1
  board: 4x2
  orientation: free
  topology: cylinder
  of: tilings
  up-to: symmetry
  count: 7
proof:
  rule: recount
  along: rows
  splits: 67
