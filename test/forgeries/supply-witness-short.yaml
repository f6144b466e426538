# verdict: rejected
# class: witness
# The witness lacks a copy that is asked for.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: exactly 2, packing: {at-least: 1}}
proof:
  rule: bounds
  witness: ["0,0-1,0"]
