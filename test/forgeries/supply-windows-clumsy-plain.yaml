# verdict: verified
# class: none
# One domino does not use up two.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 2, clumsy: {at-least: 2}}
proof:
  rule: bounds
  bound: {rule: windows, divisor: 1, windows: [{cells: "0,0-5,0", number: 2, weight: 1}]}
