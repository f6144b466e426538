# verdict: verified
# class: none
# Lemmas in a long frame that lies, and in one that is upright.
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
  1 2 33 rAAAAAAAAAA BA
