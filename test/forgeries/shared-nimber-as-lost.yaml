# verdict: rejected
# class: conclusion
# A lemma with a nimber is not lost.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 1, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0], nimber: 1, options: ["0,0"]}
    - {position: [.], used: [0]}
