# verdict: rejected
# class: malformed
# A stock has no piece.
cramcert: 1
claim:
  pieces:
    - 2x1
    - [x., xx]
  board: 4x3
  orientation: free
  topology: plane
  supply: [2, exactly 1, 1]
  of: maximal
  count: 664
proof:
  rule: recount
  along: columns
  splits: 401
