# verdict: verified
# class: none
# A packing is maximal once the piece has run out, though room is left.
cramcert: 1
claim: {piece: 2x1, board: 4x1, supply: 1, of: maximal, count: 3}
proof: {rule: recount, along: rows, splits: 1000}
