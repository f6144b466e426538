# verdict: rejected
# class: wrong-rule
# The rule bounds serves no density.
cramcert: 1
claim:
  piece: [x., xx]
  of: clumsy
  density: 2/11
proof:
  rule: bounds
