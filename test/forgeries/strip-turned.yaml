# verdict: rejected
# class: unanswered
# Two cells on end, beside a move in an upright frame, are taken for the two that lie beside a move in the lemma before.
cramcert: 1
claim:
  piece: 2x1
  board: 2x1
  orientation: fixed
  topology: plane
  nimber: 1
proof:
  rule: strategy
  packed: lemmas
---
block: lemmas
lines: |
  1 2 1 w BA
  2 33 2 8AAAAAAAAAA CBAAA
  0 2 33 rAAAAAAAAAA A
