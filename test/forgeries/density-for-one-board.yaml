# verdict: rejected
# class: wrong-rule
# The rule density serves no claim about a board.
cramcert: 1
claim:
  piece: [x., xx]
  board: 1x1
  packing: 0
proof:
  rule: density
