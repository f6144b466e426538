cramcert: 1
claim:
  pieces:
    - [.xx, xx., .x.]
    - 5x1
    - [x., x., x., xx]
    - [.x, .x, xx, x.]
    - [xx, xx, x.]
    - [xxx, .x., .x.]
    - [x.x, xxx]
    - [x.., x.., xxx]
    - [x.., xx., .xx]
    - [.x., xxx, .x.]
    - [.x, xx, .x, .x]
    - [xx., .x., .xx]
  board: 6x6
  orientation: free
  topology: plane
  supply: 1
  clumsy: 3
proof:
  rule: bounds
  witness:
    - 2,0-2,1 0,2-2,2
    - 4,1-5,1 4,2 4,3-5,3
    - 2,3-3,4 2,5
  bound:
    rule: search
    splits: 263
