# verdict: rejected
# class: unanswered
# A move to a lost position needs more than a lemma.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 1, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0]}
    - {position: [.], used: [0]}
