# verdict: verified
# class: none
# The certificate that the other up-to forgeries start from.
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
  splits: 85
