# verdict: rejected
# class: wrong-rule
# The lower end has no bound.
cramcert: 1
claim:
  piece: [x., xx]
  of: clumsy
  density: 2/11
proof:
  rule: density
  witness:
    frame: 11x1
    skew: 6
    pieces:
      - 2,0 1,1-2,1
      - 4,0-5,0 4,1
