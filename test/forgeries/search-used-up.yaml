# verdict: rejected
# class: conclusion
# Two dominoes use up the supply, though neither is near the start of the row.
cramcert: 1
claim: {piece: 2x1, board: 12x1, supply: 2, clumsy: {at-least: 3}}
proof:
  rule: bounds
  bound: {rule: search, splits: 99}
