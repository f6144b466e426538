# verdict: rejected
# class: conclusion
# Three cells hold three of the smaller piece.
cramcert: 1
claim: {pieces: [3x1, 1x1], supply: [1, any], board: 3x1, packing: {at-most: 2}}
proof:
  rule: bounds
  bound: {rule: stocks}
