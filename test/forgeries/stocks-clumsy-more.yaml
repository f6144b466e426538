# verdict: rejected
# class: conclusion
# Two dominoes block the row.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 3, clumsy: {at-least: 3}}
proof:
  rule: bounds
  bound: {rule: stocks}
