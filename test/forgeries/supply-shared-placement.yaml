# verdict: rejected
# class: malformed
# Round this cylinder, both pieces cover the same cells.
cramcert: 1
claim: {pieces: [2x2, [.xx, xx.]], board: 2x2, topology: cylinder, supply: 1, of: tilings, count: 1}
proof: {rule: recount, along: rows, splits: 1000}
