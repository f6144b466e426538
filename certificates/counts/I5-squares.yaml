cramcert: 1
claim:
  for: [n]
  where:
    - n >= 5
  piece: 5 x 1
  board: n x n
  orientation: free
  topology: plane
  packing: n^2/5
proof:
  rule: stretch
  example: {n: 5}
  classes: {n: {from: 10, period: 5}}
  boards:
    - board: 5x5
      columns: {from: 0, period: 5}
      rows: {from: 0, period: 5}
      witness:
        - 0,0-0,4
        - 1,0-1,4
        - 2,0-2,4
        - 3,0-3,4
        - 4,0-4,4
    - board: 5x5
      columns: {from: 2, period: 1}
      rows: {from: 2, period: 1}
      bound:
        rule: windows
        divisor: 5
        windows:
          - {cells: "0,0", number: 1, weight: 1}
          - {cells: "1,0", number: 1, weight: 1}
          - {cells: "2,0", number: 1, weight: 1}
          - {cells: "3,0", number: 1, weight: 1}
          - {cells: "4,0", number: 1, weight: 1}
          - {cells: "0,1", number: 1, weight: 1}
          - {cells: "1,1", number: 1, weight: 1}
          - {cells: "2,1", number: 1, weight: 1}
          - {cells: "3,1", number: 1, weight: 1}
          - {cells: "4,1", number: 1, weight: 1}
          - {cells: "0,2", number: 1, weight: 1}
          - {cells: "1,2", number: 1, weight: 1}
          - {cells: "2,2", number: 1, weight: 1}
          - {cells: "3,2", number: 1, weight: 1}
          - {cells: "4,2", number: 1, weight: 1}
          - {cells: "0,3", number: 1, weight: 1}
          - {cells: "1,3", number: 1, weight: 1}
          - {cells: "2,3", number: 1, weight: 1}
          - {cells: "3,3", number: 1, weight: 1}
          - {cells: "4,3", number: 1, weight: 1}
          - {cells: "0,4", number: 1, weight: 1}
          - {cells: "1,4", number: 1, weight: 1}
          - {cells: "2,4", number: 1, weight: 1}
          - {cells: "3,4", number: 1, weight: 1}
          - {cells: "4,4", number: 1, weight: 1}
    - board: 6x6
      columns: {from: 0, period: 5}
      rows: {from: 0, period: 5}
      witness:
        - 0,0-4,0
        - 0,1-4,1
        - 0,2-4,2
        - 0,3-4,3
        - 0,4-4,4
        - 0,5-4,5
        - 5,0-5,4
    - board: 7x7
      columns: {from: 0, period: 5}
      rows: {from: 0, period: 5}
      witness:
        - 0,5-4,5
        - 0,6-4,6
        - 0,0-0,4
        - 1,0-1,4
        - 2,0-2,4
        - 3,0-3,4
        - 4,0-4,4
        - 5,0-5,4
        - 6,0-6,4
    - board: 13x13
      columns: {from: 0, period: 5}
      rows: {from: 0, period: 5}
      witness:
        - 4,0-4,4
        - 3,0-3,4
        - 2,0-2,4
        - 1,0-1,4
        - 0,0-0,4
        - 12,0-12,4
        - 11,0-11,4
        - 10,0-10,4
        - 9,0-9,4
        - 8,0-8,4
        - 7,0-7,4
        - 6,0-6,4
        - 5,0-5,4
        - 4,8-4,12
        - 3,8-3,12
        - 2,8-2,12
        - 1,8-1,12
        - 0,8-0,12
        - 0,7-4,7
        - 0,6-4,6
        - 0,5-4,5
        - 8,12-12,12
        - 8,11-12,11
        - 8,10-12,10
        - 7,8-7,12
        - 6,8-6,12
        - 5,8-5,12
        - 5,7-9,7
        - 5,6-9,6
        - 12,5-12,9
        - 11,5-11,9
        - 10,5-10,9
        - 5,5-9,5
    - board: 14x14
      columns: {from: 0, period: 5}
      rows: {from: 0, period: 5}
      witness:
        - 0,0-4,0
        - 6,0-10,0
        - 0,1-4,1
        - 6,1-10,1
        - 0,2-4,2
        - 6,2-10,2
        - 0,3-4,3
        - 6,3-10,3
        - 0,4-4,4
        - 6,4-10,4
        - 0,5-4,5
        - 9,5-13,5
        - 0,6-4,6
        - 9,6-13,6
        - 0,7-4,7
        - 9,7-13,7
        - 9,8-13,8
        - 5,10-9,10
        - 5,11-9,11
        - 5,12-9,12
        - 0,13-4,13
        - 5,13-9,13
        - 5,0-5,4
        - 11,0-11,4
        - 12,0-12,4
        - 13,0-13,4
        - 5,5-5,9
        - 6,5-6,9
        - 7,5-7,9
        - 8,5-8,9
        - 0,8-0,12
        - 1,8-1,12
        - 2,8-2,12
        - 3,8-3,12
        - 4,8-4,12
        - 10,9-10,13
        - 11,9-11,13
        - 12,9-12,13
        - 13,9-13,13
    - board: 8x8
      witness:
        - 3,7-7,7
        - 3,6-7,6
        - 3,5-7,5
        - 2,3-2,7
        - 1,3-1,7
        - 0,3-0,7
        - 0,2-4,2
        - 0,1-4,1
        - 7,0-7,4
        - 6,0-6,4
        - 5,0-5,4
        - 0,0-4,0
    - board: 9x9
      witness:
        - 4,8-8,8
        - 4,7-8,7
        - 4,6-8,6
        - 4,5-8,5
        - 3,4-3,8
        - 2,4-2,8
        - 1,4-1,8
        - 0,4-0,8
        - 0,3-4,3
        - 0,2-4,2
        - 0,1-4,1
        - 8,0-8,4
        - 7,0-7,4
        - 6,0-6,4
        - 5,0-5,4
        - 0,0-4,0
