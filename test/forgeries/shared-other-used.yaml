# verdict: rejected
# class: conclusion
# The lemma holds once a copy is used, but not at the start.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 3, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [1], replies: {"0,0": "1,0", "1,0": "0,0", "2,0": "0,0"}}
    - {position: [.], used: [0]}
