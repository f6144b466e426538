# verdict: rejected
# class: malformed
# A packed lemma does not say what is used.
cramcert: 1
claim: {piece: 1x1, board: 3x1, supply: 2, outcome: P}
proof:
  rule: whole-board
  packed: lemmas
---
block: lemmas
lines: |
  0 3 1 4 ACBB
  0 1 1 A
