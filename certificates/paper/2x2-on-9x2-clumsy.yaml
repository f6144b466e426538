cramcert: 1
claim:
  piece: 2x2
  board: 9x2
  orientation: free
  topology: plane
  clumsy: 3
proof:
  rule: bounds
  witness:
    - 1,0-2,1
    - 3,0-4,1
    - 6,0-7,1
  bound:
    rule: windows
    divisor: 2
    windows:
      - {cells: "0,0-1,1", number: 1, weight: 1}
      - {cells: "7,0-8,1", number: 1, weight: 1}
      - {cells: "1,0-2,1", number: 1, weight: 1}
      - {cells: "6,0-7,1", number: 1, weight: 1}
      - {cells: "3,0-4,1", number: 1, weight: 1}
      - {cells: "4,0-5,1", number: 1, weight: 1}
