# verdict: undecided
# class: limit
# Too many splits.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 3, clumsy: {at-least: 2}}
proof:
  rule: bounds
  bound: {rule: search, splits: 17179869185}
