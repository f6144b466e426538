# verdict: verified
# class: none
# All three must be used.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: exactly 3, clumsy: 3}
proof:
  rule: bounds
  witness: ["0,0-1,0", "2,0-3,0", "4,0-5,0"]
  bound: {rule: stocks}
