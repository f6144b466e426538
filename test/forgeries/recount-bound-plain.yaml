# verdict: verified
# class: none
# The recount finds p.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 2, packing: {at-most: 2}}
proof:
  rule: bounds
  bound: {rule: recount, along: rows, splits: 99}
