# verdict: verified
# class: none
# One domino cannot block the row.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 2, clumsy: 2}
proof:
  rule: bounds
  witness: ["0,0-1,0", "2,0-3,0"]
  bound: {rule: stocks}
