# verdict: verified
# class: none
# The supply ends before the room.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 2, packing: 2}
proof:
  rule: bounds
  witness: ["0,0-1,0", "2,0-3,0"]
  bound: {rule: stocks}
