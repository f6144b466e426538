# verdict: rejected
# class: conclusion
# The mirror keeps no maximal packing, though neither domino can be laid with its image.
cramcert: 1
claim: {piece: 2x1, board: 3x1, of: maximal, up-to: symmetry, count: 2}
proof: {rule: recount, along: rows, splits: 1000}
