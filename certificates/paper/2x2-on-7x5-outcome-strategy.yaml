cramcert: 1
claim:
  piece: 2x2
  board: 7x5
  orientation: free
  topology: plane
  outcome: P
proof:
  rule: strategy
  lemmas:
    - region: 7x5
      nimber: 0
      replies:
        0,0-1,1: 3,2-4,3
        1,0-2,1: 4,2-5,3
        2,0-3,1: 3,2-4,3
        3,0-4,1: 2,2-3,3
        4,0-5,1: 1,2-2,3
        5,0-6,1: 2,2-3,3
        0,1-1,2: 3,2-4,3
        1,1-2,2: 4,2-5,3
        2,1-3,2: 5,2-6,3
        3,1-4,2: 0,2-1,3
        4,1-5,2: 1,2-2,3
        5,1-6,2: 2,2-3,3
        0,2-1,3: 3,1-4,2
        1,2-2,3: 4,0-5,1
        2,2-3,3: 3,0-4,1
        3,2-4,3: 0,0-1,1
        4,2-5,3: 1,0-2,1
        5,2-6,3: 2,1-3,2
        0,3-1,4: 3,1-4,2
        1,3-2,4: 4,1-5,2
        2,3-3,4: 3,0-4,1
        3,3-4,4: 2,0-3,1
        4,3-5,4: 1,1-2,2
        5,3-6,4: 2,1-3,2
    - region:
        - xxxxx
        - xxxxx
        - ...xx
        - ...xx
        - ...xx
      nimber: 1
      options:
        - 0,0-1,1
      replies:
        1,0-2,1: 3,0-4,1
        2,0-3,1: 0,0-1,1
        3,0-4,1: 1,0-2,1
        3,1-4,2: 3,3-4,4
        3,2-4,3: 0,0-1,1
        3,3-4,4: 3,1-4,2
    - region:
        - xx.
        - xx.
        - xxx
        - xxx
        - xxx
      nimber: 0
      replies:
        0,2-1,3: 0,0-1,1
        1,2-2,3: 0,0-1,1
    - region: 4x3
      nimber: 2
      options:
        - 1,0-2,1
        - 0,0-1,1
    - region:
        - xxx
        - xxx
        - .xx
        - .xx
        - .xx
      nimber: 0
      replies:
        1,1-2,2: 1,3-2,4
        1,3-2,4: 1,1-2,2
    - region: 3x3
      nimber: 1
      options:
        - 0,0-1,1
    - region: 4x2
      nimber: 2
      options:
        - 1,0-2,1
        - 0,0-1,1
    - region: 3x2
      nimber: 1
      options:
        - 0,0-1,1
    - region: 2x2
      nimber: 1
      options:
        - 0,0-1,1
