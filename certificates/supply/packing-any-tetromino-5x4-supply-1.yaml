cramcert: 1
claim:
  pieces:
    - 4x1
    - [x., x., xx]
    - [.xx, xx.]
    - [xxx, .x.]
    - 2x2
  board: 5x4
  orientation: free
  topology: plane
  supply: 1
  packing: 4
proof:
  rule: bounds
  witness:
    - 0,0-3,0
    - 4,0 2,1-4,1
    - 0,1-1,1 1,2-2,2
    - 3,2 2,3-4,3
  bound:
    rule: recount
    along: columns
    splits: 2520
