# verdict: rejected
# class: wrong-rule
# No packing has four, so p is nothing at all.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: exactly 4, packing: {at-most: 3}}
proof:
  rule: bounds
  bound: {rule: stocks}
