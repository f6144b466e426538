# verdict: rejected
# class: malformed
# There is no such group.
cramcert: 1
claim:
  piece: 2x1
  board: 4x4
  orientation: free
  topology: plane
  of: tilings
  up-to: mirror
  count: 9
proof:
  rule: recount
  along: rows
  splits: 85
