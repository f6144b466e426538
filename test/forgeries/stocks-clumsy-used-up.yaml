# verdict: rejected
# class: conclusion
# One domino uses up the supply.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 1, clumsy: {at-least: 2}}
proof:
  rule: bounds
  bound: {rule: stocks}
