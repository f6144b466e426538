# verdict: rejected
# class: conclusion
# The count is that with exactly one tromino.
cramcert: 1
claim:
  pieces:
    - 2x1
    - [x., xx]
  board: 4x3
  orientation: free
  topology: plane
  supply: [2, 1]
  of: maximal
  count: 664
proof:
  rule: recount
  along: columns
  splits: 100000
