# verdict: rejected
# class: conclusion
# The lemma is the board turned, which exchanges two pieces of unlike stocks.
cramcert: 1
claim: {pieces: [2x1, 1x2], orientation: fixed, supply: [2, 1], board: [xx.x, ...x, xx..], outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: [x.x, x.x, ..., xx.], used: [0, 0], replies: {"0,0-0,1": "0,3-1,3", "2,0-2,1": "0,3-1,3", "0,3-1,3": "0,0-0,1"}}
    - {position: [.], used: [0, 0]}
