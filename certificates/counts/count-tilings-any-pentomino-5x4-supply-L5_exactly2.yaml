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
  board: 5x4
  orientation: free
  topology: plane
  supply: [any, any, exactly 2, any, any, any, any, any, any, any, any, any]
  of: tilings
  count: 100
proof:
  rule: recount
  along: rows
  splits: 1726
