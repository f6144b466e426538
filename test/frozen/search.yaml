cramcert: 1
claim:
  pieces:
    - 4x1
    - [x., x., xx]
    - [.xx, xx.]
    - [xxx, .x.]
    - 2x2
  board: 5x5
  orientation: free
  topology: plane
  supply: 1
  clumsy: 2
proof:
  rule: bounds
  witness:
    - 1,0-1,3
    - 3,1-3,2 2,3-3,3
  bound:
    rule: search
    splits: 1
