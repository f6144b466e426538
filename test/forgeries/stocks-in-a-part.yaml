# verdict: rejected
# class: wrong-rule
# A part has no supply.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 1, packing: {at-most: 1}}
proof:
  rule: bounds
  bound: {rule: parts, splits: 0, parts: [{board: 6x1, number: 1, bound: {rule: stocks}}]}
