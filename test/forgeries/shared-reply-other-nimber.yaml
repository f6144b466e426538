# verdict: rejected
# class: unanswered
# The replies lead to nimber 1.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 3, outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: 3x1, used: [0], replies: {"0,0": "1,0", "1,0": "0,0", "2,0": "0,0"}}
    - {position: 1x1, used: [2], nimber: 1, options: ["0,0"]}
    - {position: [.], used: [0]}
