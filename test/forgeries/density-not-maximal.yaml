# verdict: rejected
# class: witness
# One piece for every 11 cells leaves room.
cramcert: 1
claim:
  piece: [x., xx]
  of: clumsy
  density: {at-most: 1/11}
proof:
  rule: density
  witness:
    frame: 11x1
    skew: 6
    pieces:
      - 2,0 1,1-2,1
