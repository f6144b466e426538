# verdict: rejected
# class: option
# A packed option is 0.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 1, nimber: 1}
proof:
  rule: whole-board
  packed: lemmas
---
block: lemmas
lines: |
  1 3 1 4 AAAAA
  0 1 1 A A
