# Each piece may be used once. With the twelve pentominoes, the game is Golomb's.
supply: 1
claims:
  - piece: any-pentomino
    claims:
      - {board: 5x5, nimber: 2}
      - {board: 6x6, outcome: N}
      - {board: 6x6, gravity: true, outcome: N}
      - {board: 8x8, packing: 12}
      - {board: 6x6, clumsy: 3}
      - {board: 7x7, clumsy: 4}
      - {board: 8x8, clumsy: 5}
  - piece: any-tetromino
    claims:
      - {board: 5x5, misere: true, outcome: N}
      - {board: 4x4, topology: torus, nimber: 1}
      - {board: 5x4, packing: 4}
