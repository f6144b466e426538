cramcert: 1
claim:
  piece: 2x2
  board: 9x2
  orientation: free
  topology: plane
  outcome: P
proof:
  rule: strategy
  lemmas:
    - region: 9x2
      nimber: 0
      replies:
        0,0-1,1: 4,0-5,1
        1,0-2,1: 5,0-6,1
        2,0-3,1: 4,0-5,1
        3,0-4,1: 5,0-6,1
        4,0-5,1: 0,0-1,1
        5,0-6,1: 1,0-2,1
        6,0-7,1: 2,0-3,1
        7,0-8,1: 2,0-3,1
    - region: 3x2
      nimber: 1
      options:
        - 0,0-1,1
    - region: 2x2
      nimber: 1
      options:
        - 0,0-1,1
