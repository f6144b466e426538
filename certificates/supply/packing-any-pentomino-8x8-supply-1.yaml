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
  packing: 12
proof:
  rule: bounds
  witness:
    - 0,0 0,1-2,1 1,2
    - 1,0-3,0 3,1-3,2
    - 4,0-6,0 5,1-6,1
    - 7,0-7,1 6,2-7,2 7,3
    - 4,1-4,2 3,3-5,3
    - 0,2 2,2 0,3-2,3
    - 6,3 5,4-7,4 6,5
    - 0,4-4,4
    - 0,5-1,5 1,6-3,6
    - 3,5-4,5 4,6 4,7-5,7
    - 5,5 5,6-6,6 6,7-7,7
    - 0,6 0,7-3,7
  bound:
    rule: stocks
