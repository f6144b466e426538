# verdict: rejected
# class: malformed
# In a lemma, two pieces cover the same cells.
cramcert: 1
claim: {pieces: [2x2, [.xx, xx.]], supply: 1, topology: cylinder, board: [x., ..], outcome: P}
proof:
  rule: whole-board
  lemmas:
    - {position: [.., ..], used: [0, 0]}
    - {position: 2x2, used: [1, 1]}
