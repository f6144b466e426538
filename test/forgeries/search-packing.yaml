# verdict: rejected
# class: wrong-rule
# A search says nothing of p.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 3, packing: {at-most: 0}}
proof:
  rule: bounds
  bound: {rule: search, splits: 99}
