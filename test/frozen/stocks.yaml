cramcert: 1
claim:
  pieces:
    - 4x1
    - [x., x., xx]
    - [.xx, xx.]
    - [xxx, .x.]
    - 2x2
  board: 7x3
  orientation: free
  topology: plane
  supply: 1
  packing: 5
proof:
  rule: bounds
  witness:
    - 0,0-3,0
    - 4,0-5,0 3,1-4,1
    - 6,0 5,1-6,1 6,2
    - 0,1-1,2
    - 2,1 2,2-4,2
  bound:
    rule: stocks
