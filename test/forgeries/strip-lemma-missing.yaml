# verdict: rejected
# class: unanswered
# A move in a long frame leaves a row of three, which has no lemma.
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
  2 66 1 8AAAAAAAAAA CBAAA
  0 66 1 -AAAAAAAAAA AAAA
