# verdict: rejected
# class: illegal-move
# There is no copy to play.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 0, outcome: N}
proof:
  rule: whole-board
  first: 0,0
  lemmas:
    - {position: [.], used: [0]}
