cramcert: 1
claim:
  piece: 2x2
  board: 2x5
  orientation: free
  topology: plane
  of: largest
  repeat: across
  tail: 1x5
  up-to: rectangle
  start: [1, 4, 23, 106, 473, 1939, 7618, 28703, 105112, 375597]
  recurrence: [12, -54, 98, 17, -346, 505, -210, -120, 126, -27]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 4205
  recurrence: [36, -530, 4146, -18845, 51396, -83845, 79026, -40050, 9396, -729]
