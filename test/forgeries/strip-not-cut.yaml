# verdict: rejected
# class: unanswered
# The move in the second row leaves the row of four whole, with nimber 2. Cut at any column of the move, that row would have another.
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
  1 3 1 4 BAA
  2 33 2 8AAAADAAAAA BCAAAA
