# verdict: rejected
# class: wrong-rule
# The bound is for a supply.
cramcert: 1
claim: {piece: 2x1, board: 6x1, packing: {at-most: 3}}
proof:
  rule: bounds
  bound: {rule: recount, along: rows, splits: 99}
