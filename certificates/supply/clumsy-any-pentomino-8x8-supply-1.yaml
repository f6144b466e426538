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
  board: 8x8
  orientation: free
  topology: plane
  supply: 1
  clumsy: 5
proof:
  rule: bounds
  witness:
    - 1,1-2,1 2,2 1,3-2,3
    - 3,1-6,1 6,2
    - 4,3 3,4-4,4 4,5-4,6
    - 6,3-6,7
    - 1,4-1,5 1,6-3,6
  bound:
    rule: search
    splits: 6706757
