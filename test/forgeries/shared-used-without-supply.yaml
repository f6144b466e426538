# verdict: rejected
# class: malformed
# Only a supply is used.
cramcert: 1
claim: {piece: 1x1, board: 1x1, misere: true, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: 1x1, used: [0]}
