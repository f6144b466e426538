# verdict: rejected
# class: illegal-move
# The option has no copy.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 0, nimber: 1}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0], nimber: 1, options: ["0,0"]}
    - {position: [.], used: [0]}
