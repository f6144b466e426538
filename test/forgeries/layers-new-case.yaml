# verdict: rejected
# class: conclusion
# The ways follow this recurrence and k grows alike, but the second cut has a case that the first lacks.
cramcert: 1
claim:
  pieces: [2x1, 1x2]
  supply: [any, 1]
  orientation: fixed
  board: [........xx, ........x.]
  of: largest
  repeat: across
  start: [1, 2]
  recurrence: [2, -1]
proof: {rule: layers, from: 0, period: 1, recurrence: [2, -1], splits: 999}
