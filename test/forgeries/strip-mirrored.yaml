# verdict: rejected
# class: unanswered
# Three cells at the right end of a long frame are taken for their mirror image at the left end of the lemma before, where the piece fits.
cramcert: 1
claim:
  piece: [x., xx]
  board: [x., xx]
  orientation: fixed
  nimber: 1
proof:
  rule: strategy
  packed: lemmas
---
block: lemmas
lines: |
  1 2 2 s BA
  0 33 2 iAAAAGYAAAA AA
  0 33 2 AAAABIAAAAP A
