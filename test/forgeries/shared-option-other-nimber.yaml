# verdict: rejected
# class: option
# Both options lead to nimber 0.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 1, nimber: 2}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0], nimber: 2, options: ["0,0", "1,0"]}
    - {position: [.], used: [0]}
