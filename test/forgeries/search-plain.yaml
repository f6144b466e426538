# verdict: verified
# class: none
# No domino blocks the row.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 3, clumsy: 2}
proof:
  rule: bounds
  witness: ["1,0-2,0", "3,0-4,0"]
  bound: {rule: search, splits: 1}
