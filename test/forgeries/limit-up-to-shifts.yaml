# verdict: undecided
# class: limit
# The torus has too many shifts.
cramcert: 1
claim: {piece: 2x1, board: 65x65, topology: torus, of: tilings, up-to: symmetry, count: 0}
proof: {rule: recount, along: rows, splits: 1000}
