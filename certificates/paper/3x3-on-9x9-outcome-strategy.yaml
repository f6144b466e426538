cramcert: 1
claim:
  piece: 3x3
  board: 9x9
  orientation: free
  topology: plane
  outcome: N
proof:
  rule: strategy
  first: 3,3-5,5
  lemmas:
    - region:
        - xxxxxxxxx
        - xxxxxxxxx
        - xxxxxxxxx
        - xxx...xxx
        - xxx...xxx
        - xxx...xxx
        - xxxxxxxxx
        - xxxxxxxxx
        - xxxxxxxxx
      nimber: 0
      replies:
        0,0-2,2: 6,6-8,8
        1,0-3,2: 4,6-6,8
        2,0-4,2: 4,6-6,8
        3,0-5,2: 3,6-5,8
        4,0-6,2: 1,6-3,8
        5,0-7,2: 1,6-3,8
        6,0-8,2: 0,6-2,8
        0,1-2,3: 6,4-8,6
        6,1-8,3: 0,4-2,6
        0,2-2,4: 6,4-8,6
        6,2-8,4: 0,4-2,6
        0,3-2,5: 6,3-8,5
        6,3-8,5: 0,3-2,5
        0,4-2,6: 6,1-8,3
        6,4-8,6: 0,1-2,3
        0,5-2,7: 6,1-8,3
        6,5-8,7: 0,1-2,3
        0,6-2,8: 6,0-8,2
        1,6-3,8: 4,0-6,2
        2,6-4,8: 4,0-6,2
        3,6-5,8: 3,0-5,2
        4,6-6,8: 1,0-3,2
        5,6-7,8: 1,0-3,2
        6,6-8,8: 0,0-2,2
    - region:
        - xxxxx
        - xxxxx
        - xxxxx
        - ..xxx
        - ..xxx
        - ..xxx
      nimber: 2
      options:
        - 2,1-4,3
        - 0,0-2,2
    - region:
        - xxx.
        - xxx.
        - xxx.
        - xxxx
        - xxxx
        - xxxx
      nimber: 2
      options:
        - 0,1-2,3
        - 0,3-2,5
    - region: 5x3
      nimber: 1
      options:
        - 0,0-2,2
    - region: 4x3
      nimber: 1
      options:
        - 0,0-2,2
    - region: 3x3
      nimber: 1
      options:
        - 0,0-2,2
