# verdict: rejected
# class: unanswered
# Without a reply, a move must lead to a lemma.
cramcert: 1
claim: {pieces: [1x1, 2x1], supply: [2, 1], board: 2x1, nimber: 1}
proof:
  rule: whole-board
  lemmas:
    - {position: 2x1, used: [0, 0], nimber: 1, options: ["0,0-1,0"]}
    - {position: [.], used: [0, 0]}
