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
  board: 5x5
  orientation: free
  topology: plane
  supply: 1
  of: tilings
  count: 856
proof:
  rule: recount
  along: rows
  splits: 9655
