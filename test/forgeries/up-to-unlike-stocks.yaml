# verdict: rejected
# class: conclusion
# A quarter turn would exchange two pieces with different stocks, so it is no map of the group.
cramcert: 1
claim: {pieces: [2x1, 1x2], orientation: fixed, supply: [2, 3], board: 2x2, of: tilings, up-to: symmetry, count: 1}
proof: {rule: recount, along: rows, splits: 1000}
