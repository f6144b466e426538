cramcert: 1
claim:
  pieces:
    - 2x1
    - [x., xx]
  board: 3x3
  orientation: free
  topology: plane
  supply: [2, 1]
  nimber: 1
proof:
  rule: whole-board
  lemmas:
    - position:
        - .
      used: [2, 1]
    - position:
        - ..x
        - ..x
        - xxx
      used: [0, 1]
      replies:
        2,0-2,1: 1,2-2,2
        2,1-2,2: 0,2-1,2
        0,2-1,2: 2,1-2,2
        1,2-2,2: 2,0-2,1
    - position:
        - ..x
        - x.x
        - xxx
      used: [0, 1]
      replies:
        2,0-2,1: 0,2-1,2
        0,1-0,2: 2,1-2,2
        2,1-2,2: 0,1-0,2
        0,2-1,2: 2,0-2,1
        1,2-2,2: 2,0-2,1
    - position:
        - ..x
        - .xx
        - xxx
      used: [0, 1]
      replies:
        2,0-2,1: 1,1-1,2
        1,1-2,1: 0,2-1,2
        1,1-1,2: 2,0-2,1
        2,1-2,2: 1,1-1,2
        0,2-1,2: 1,1-2,1
        1,2-2,2: 2,0-2,1
    - position:
        - .x
        - xx
      used: [2, 0]
      nimber: 1
      options:
        - 1,0 0,1-1,1
    - position: 2x1
      used: [1, 1]
      nimber: 1
      options:
        - 0,0-1,0
    - position: 3x3
      used: [0, 0]
      nimber: 1
      options:
        - 1,0 0,1-1,1
      replies:
        0,0-1,0: 0,1-1,1
        0,0-0,1: 1,0-1,1
        1,0-2,0: 0,1-1,1
        1,0-1,1: 0,0-0,1
        2,0-2,1: 1,0-1,1
        0,1-1,1: 0,0-1,0
        0,1-0,2: 1,0-1,1
        1,1-2,1: 0,0-1,0
        1,1-1,2: 0,0-0,1
        2,1-2,2: 1,0 0,1-1,1
        0,2-1,2: 1,0 1,1-2,1
        1,2-2,2: 1,0 0,1-1,1
