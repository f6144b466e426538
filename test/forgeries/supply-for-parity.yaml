# verdict: rejected
# class: wrong-rule
# Parity lets the piece repeat.
cramcert: 1
claim: {piece: 1x1, board: 2x1, supply: 1, outcome: P}
proof:
  rule: parity
  moves: 2
  packing: {rule: windows, divisor: 1, windows: [{cells: "0,0-1,0", number: 2, weight: 1}]}
  clumsy: {rule: windows, divisor: 1, windows: [{cells: "0,0-1,0", number: 2, weight: 1}]}
