# verdict: rejected
# class: conclusion
# The largest packing that the mirror keeps is empty, and is not of size p.
cramcert: 1
claim: {piece: 2x1, board: 3x1, of: largest, up-to: symmetry, count: 2}
proof: {rule: recount, along: rows, splits: 1000}
