# verdict: verified
# class: none
# A quarter turn exchanges two pieces with one stock.
cramcert: 1
claim: {pieces: [2x1, 1x2], orientation: fixed, supply: 2, board: 2x2, of: tilings, up-to: symmetry, count: 1}
proof: {rule: recount, along: rows, splits: 1000}
