# verdict: verified
# class: none
# No packing meets the stock, so none is largest.
cramcert: 1
claim: {piece: 2x1, board: 4x1, supply: exactly 3, of: largest, count: 0}
proof: {rule: recount, along: rows, splits: 1000}
