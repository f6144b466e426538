# verdict: rejected
# class: malformed
# Gravity has no nimbers.
cramcert: 1
claim: {piece: 1x1, board: 1x1, supply: 1, gravity: true, outcome: N}
proof:
  rule: whole-board
  first: 0,0
  lemmas:
    - {position: [.], used: [0]}
    - {position: 1x1, used: [0], nimber: 1, options: ["0,0"]}
