# verdict: rejected
# class: wrong-rule
# The rule is for a supply.
cramcert: 1
claim: {piece: 2x1, board: 6x1, clumsy: {at-least: 2}}
proof:
  rule: bounds
  bound: {rule: search, splits: 99}
