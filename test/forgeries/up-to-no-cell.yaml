# verdict: verified
# class: none
# A board without cells has one class of tilings.
cramcert: 1
claim: {piece: 2x1, board: [..], topology: torus, of: tilings, up-to: symmetry, count: 1}
proof: {rule: recount, along: rows, splits: 1000}
