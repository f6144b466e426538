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
  board: 7x7
  orientation: free
  topology: plane
  supply: 1
  clumsy: 4
proof:
  rule: bounds
  witness:
    - 5,0-5,4
    - 1,1-3,1 3,2-3,3
    - 1,2-1,4 1,5-2,5
    - 3,4-4,4 4,5-5,5 4,6
  bound:
    rule: search
    splits: 41605
