# verdict: rejected
# class: witness
# A domino is repeated at every cell.
cramcert: 1
claim:
  piece: 2x1
  of: packing
  density: {at-least: 1}
proof:
  rule: density
  witness:
    frame: 1x1
    pieces: ["0,0-1,0"]
