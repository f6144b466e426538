# verdict: rejected
# class: malformed
# A lemma does not say what is used.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 2, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: [.]}
