cramcert: 1
claim:
  pieces:
    - 2x1
    - 3x1
    - [x., xx]
  board: 4x3
  orientation: free
  topology: plane
  misere: true
  gravity: true
  supply: [any, 1, 1]
  outcome: N
proof:
  rule: whole-board
  first: 1,0-1,2
  packed: lemmas
---
block: lemmas
lines: |
  0 4 3 sB BBBA
  0 4 3 sC BBBA
  0 4 3 iY BBBA
  0 4 3 io BBBA
  0 4 3 iJ BBBA
  0 4 3 iK BBBA
  0 4 3 u7 ABAOMMFDDEE
