# verdict: rejected
# class: malformed
# Two pieces are one when turned, although it fits nowhere.
cramcert: 1
claim: {pieces: [2x1, 1x2], board: 1x1, supply: 1, of: all, count: 1}
proof: {rule: recount, along: rows, splits: 1000}
