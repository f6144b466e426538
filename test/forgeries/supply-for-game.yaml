# verdict: rejected
# class: wrong-rule
# A reply map lets the piece repeat.
cramcert: 1
claim:
  supply: 1
  piece: 2x1
  board: 5x1
  outcome: P
proof:
  rule: reply-map
  replies:
    0,0-1,0: 2,0-3,0
    1,0-2,0: 3,0-4,0
    2,0-3,0: 0,0-1,0
    3,0-4,0: 1,0-2,0
