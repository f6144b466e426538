# verdict: rejected
# class: witness
# A copy is left, and fits.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 2, clumsy: {at-most: 1}}
proof:
  rule: bounds
  witness: ["0,0-1,0"]
