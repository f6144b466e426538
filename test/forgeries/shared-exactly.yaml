# verdict: rejected
# class: malformed
# A game may end with pieces left.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: exactly 2, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0], replies: {"0,0": "1,0", "1,0": "0,0", "2,0": "0,0"}}
    - {position: [.], used: [0]}
