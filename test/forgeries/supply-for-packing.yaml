# verdict: rejected
# class: witness
# The witness has a copy too many.
cramcert: 1
claim:
  supply: 1
  piece: 2x1
  board: 4x1
  packing: {at-least: 2}
proof:
  rule: bounds
  witness:
    - 0,0-1,0
    - 2,0-3,0
