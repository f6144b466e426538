cramcert: 1
claim:
  piece:
    - .x.
    - xxx
    - .x.
  board:
    - .x
    - xx
    - .x
    - xx
    - .x
    - xx
    - .x
  orientation: free
  topology: plane
  of: maximal
  repeat: across
  tail:
    - .
    - x
    - .
    - x
    - .
    - x
    - .
  start: [1, 2, 4, 10, 18, 38, 78]
  recurrence: [1, 1, 3, -1, -1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 1247
  recurrence: [3, 3, 9, -7, 1]
