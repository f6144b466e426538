# verdict: rejected
# class: wrong-rule
# Regions are not independent under a supply.
cramcert: 1
claim: {piece: 1x1, board: 2x1, supply: 1, outcome: P}
proof:
  rule: strategy
