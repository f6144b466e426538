cramcert: 1
claim:
  piece:
    - x.
    - xx
  board: 4x4
  orientation: free
  topology: torus
  of: smallest
  up-to: symmetry
  count: 74
proof:
  rule: recount
  along: rows
  splits: 4808
