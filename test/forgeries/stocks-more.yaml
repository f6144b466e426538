# verdict: rejected
# class: conclusion
# Two pieces fit.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 2, packing: {at-most: 1}}
proof:
  rule: bounds
  bound: {rule: stocks}
