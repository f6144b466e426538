cramcert: 1
claim:
  piece: 2x1
  board: 1x4
  orientation: free
  topology: mobius
  of: tilings
  repeat: across
  start: [1, 2, 11, 37, 71, 252, 539, 1813, 4271, 13519, 34276, 103803, 276119, 813417, 2226851, 6455052]
  recurrence: [1, 13, -7, -61, 12, 128, 0, -128, -12, 61, 7, -13, -1, 1]
proof:
  rule: layers
  from: 0
  period: 1
  splits: 19488
  recurrence: [19, -133, 451, -817, 817, -451, 133, -19, 1]
