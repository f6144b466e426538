# verdict: rejected
# class: wrong-rule
# There is no supply to add up.
cramcert: 1
claim: {piece: 2x1, board: 6x1, packing: {at-most: 3}}
proof:
  rule: bounds
  bound: {rule: stocks}
