# verdict: rejected
# class: illegal-move
# A key names a piece that is not left.
cramcert: 1
claim: {pieces: [1x1, 2x1], supply: [2, 0], board: 2x1, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: 2x1, used: [0, 0], replies: {"0,0": "1,0", "1,0": "0,0", "0,0-1,0": "0,0"}}
    - {position: [.], used: [0, 0]}
