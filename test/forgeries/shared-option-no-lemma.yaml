# verdict: rejected
# class: option
# The option leads to no lemma.
cramcert: 1
claim: {pieces: [1x1, 2x1], supply: 1, board: 3x1, nimber: 1}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0, 0], nimber: 1, options: ["0,0"]}
    - {position: [.], used: [0, 0]}
