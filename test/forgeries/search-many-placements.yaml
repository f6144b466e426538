# verdict: undecided
# class: limit
# Too many placements.
cramcert: 1
claim: {piece: 1x1, board: 129x128, supply: 1, clumsy: {at-least: 1}}
proof:
  rule: bounds
  bound: {rule: search, splits: 1}
