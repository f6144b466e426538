cramcert: 1
claim:
  piece: 2x2
  board: 5x5
  orientation: free
  topology: plane
  outcome: P
proof:
  rule: strategy
  lemmas:
    - region: 5x5
      nimber: 0
      replies:
        0,0-1,1: 2,2-3,3
        1,0-2,1: 2,2-3,3
        2,0-3,1: 1,2-2,3
        3,0-4,1: 1,2-2,3
        0,1-1,2: 2,2-3,3
        1,1-2,2: 3,2-4,3
        2,1-3,2: 0,2-1,3
        3,1-4,2: 0,2-1,3
        0,2-1,3: 2,1-3,2
        1,2-2,3: 2,0-3,1
        2,2-3,3: 0,0-1,1
        3,2-4,3: 1,1-2,2
        0,3-1,4: 2,1-3,2
        1,3-2,4: 2,0-3,1
        2,3-3,4: 1,0-2,1
        3,3-4,4: 1,1-2,2
    - region: 2x3
      nimber: 1
      options:
        - 0,0-1,1
    - region: 2x2
      nimber: 1
      options:
        - 0,0-1,1
