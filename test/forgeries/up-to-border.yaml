# verdict: verified
# class: none
# On the plane an empty column does not break the mirror.
cramcert: 1
claim: {piece: 2x1, board: [xxx.], of: largest, up-to: symmetry, count: 1}
proof: {rule: recount, along: rows, splits: 1000}
