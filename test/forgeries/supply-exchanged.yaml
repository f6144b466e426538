# verdict: rejected
# class: conclusion
# The stocks go with the pieces in their order.
cramcert: 1
claim:
  pieces:
    - 2x1
    - [x., xx]
  board: 4x3
  orientation: free
  topology: plane
  supply: [exactly 1, 2]
  of: maximal
  count: 664
proof:
  rule: recount
  along: columns
  splits: 100000
