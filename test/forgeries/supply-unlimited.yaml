# verdict: rejected
# class: malformed
# A supply must limit some piece.
cramcert: 1
claim:
  pieces:
    - 2x1
    - [x., xx]
  board: 4x3
  orientation: free
  topology: plane
  supply: any
  of: maximal
  count: 664
proof:
  rule: recount
  along: columns
  splits: 401
