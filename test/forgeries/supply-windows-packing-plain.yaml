# verdict: verified
# class: none
# A bound on all packings holds for those of a supply.
cramcert: 1
claim: {piece: 2x1, board: 6x1, supply: 1, packing: {at-most: 3}}
proof:
  rule: bounds
  bound: {rule: windows, divisor: 1, windows: [{cells: "0,0-5,0", number: 3, weight: 1}]}
