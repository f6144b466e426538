# verdict: rejected
# class: conclusion
# The count is that without a supply.
cramcert: 1
claim:
  pieces:
    - 2x1
    - [x., xx]
  board: 4x3
  orientation: free
  topology: plane
  supply: [2, exactly 1]
  of: maximal
  count: 787
proof:
  rule: recount
  along: columns
  splits: 401
