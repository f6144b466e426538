# verdict: verified
# class: none
# Every move leads to a lower nimber.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 1, nimber: 1}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0], nimber: 1, options: ["0,0"]}
    - {position: [.], used: [0]}
