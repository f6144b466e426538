# verdict: verified
# class: none
# A piece that fits nowhere adds nothing.
cramcert: 1
claim: {pieces: [2x1, 2x2], supply: 1, board: 6x1, packing: {at-most: 1}}
proof:
  rule: bounds
  bound: {rule: stocks}
