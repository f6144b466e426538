# verdict: verified
# class: none
# The larger piece must be used.
cramcert: 1
claim: {pieces: [1x1, 3x1], supply: [any, exactly 1], board: 4x1, packing: 2}
proof:
  rule: bounds
  witness: ["0,0", "1,0-3,0"]
  bound: {rule: stocks}
